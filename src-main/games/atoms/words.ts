import { countAtoms, electronsOf, ownerOf } from '@shared/games/atoms/board'
import type { Move } from '@shared/game'
import { cellOfMove } from '../moves'
import { type AtomsState, seatsInPlay } from './rules'

const SEAT_LETTERS = 'ABCDEF'

/** An atom is its owner's letter and its electrons, as in `B2`. */
export function boardText({ width, height, cells }: AtomsState): string {
  const atoms = Array.from(cells, (atom) => {
    const owner = ownerOf(atom)
    return owner === undefined ? '..' : `${SEAT_LETTERS[owner]}${electronsOf(atom)}`
  })
  return Array.from({ length: height }, (_, row) => atoms.slice(row * width, (row + 1) * width).join(' ')).join('\n')
}

function standings(state: AtomsState): string {
  const inPlay = seatsInPlay(state)
  const scores = countAtoms(state.cells, state.names.length).map(
    (atoms, seat) => `${state.names[seat]} ${inPlay[seat] ? atoms : 'out'}`,
  )
  return `Atoms held: ${scores.join(', ')}. ${state.won ? 'Winner' : 'To move'}: ${state.names[state.turn]}.`
}

export function describe(state: AtomsState): string {
  return `${state.width} by ${state.height} atoms. ${standings(state)}`
}

export function narrate(before: AtomsState, moves: readonly Move[], after: AtomsState): string {
  const cell = moves.length === 1 ? cellOfMove(moves[0], before) : undefined
  if (cell === undefined) return `${moves.length} moves. ${standings(after)}`
  const place = `column ${(cell % before.width) + 1}, row ${Math.floor(cell / before.width) + 1}`
  const exploded = after.cells.some((atom, other) => other !== cell && atom !== before.cells[other])
  return `${before.names[before.turn]} played ${place}${exploded ? ', which exploded' : ''}. ${standings(after)}`
}
