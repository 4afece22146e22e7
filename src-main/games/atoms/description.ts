import type { Move } from '@shared/game'
import { countAtoms, electronsOf, ownerOf } from '@shared/games/atoms/board'
import { listOf, msg, sentences, type Message } from '@shared/messages'
import { cellOfMove } from '../moves'
import { type AtomsState, SEAT_LETTERS, seatsInPlay } from './rules'

/** An atom is its owner's letter and its electrons, as in `B2`. */
export function boardText({ width, height, cells }: AtomsState): string {
  const atoms = Array.from(cells, (atom) => {
    const owner = ownerOf(atom)
    return owner === undefined ? '..' : `${SEAT_LETTERS[owner]}${electronsOf(atom)}`
  })
  return Array.from({ length: height }, (_, row) => atoms.slice(row * width, (row + 1) * width).join(' ')).join('\n')
}

function standings(state: AtomsState): Message {
  const { cells, names, turn, won } = state
  const inPlay = seatsInPlay(state)
  const scores = countAtoms(cells, names.length).map((atoms, seat) =>
    inPlay[seat]
      ? msg('atoms.playerHolds', { name: names[seat], atoms })
      : msg('atoms.playerOut', { name: names[seat] }),
  )
  return sentences(
    msg('atoms.held', { scores: listOf('commas', scores) }),
    msg(won ? 'atoms.winnerIs' : 'atoms.moverIs', { name: names[turn] }),
  )
}

export function describe(state: AtomsState): Message {
  return sentences(msg('atoms.board', { width: state.width, height: state.height }), standings(state))
}

export function narrate(before: AtomsState, moves: readonly Move[], after: AtomsState): Message {
  const cell = moves.length === 1 ? cellOfMove(moves[0], before) : undefined
  if (cell === undefined) return sentences(msg('atoms.madeMoves', { count: moves.length }), standings(after))
  const values = {
    name: before.names[before.turn],
    column: (cell % before.width) + 1,
    row: Math.floor(cell / before.width) + 1,
  }
  const exploded = after.cells.some((atom, other) => other !== cell && atom !== before.cells[other])
  return sentences(msg(exploded ? 'atoms.playedAndExploded' : 'atoms.played', values), standings(after))
}
