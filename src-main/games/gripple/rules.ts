import { InputError, quoted } from '@shared/errors'
import type { Move, Phase } from '@shared/game'
import { isOneColour, PEGS, QUADRANTS, REGIONS, SIDE, turnOfMove } from '@shared/games/gripple/board'
import { msg } from '@shared/messages'
import { moveValues } from '../moves'

export interface GrippleState {
  pegs: Uint8Array
  turns: number
}

export function idOfPegs(pegs: Uint8Array): string {
  return Array.from(pegs, (peg) => PEGS[peg].letter).join('')
}

/** Takes either case and any white space, so that a board copied as text is an ID too. */
export function pegsOfId(id: string): Uint8Array {
  const letters = id.replace(/\s/g, '').toUpperCase()
  if (!/^[RYBG]{16}$/.test(letters)) {
    throw new InputError(msg('gripple.badId', { text: quoted(id) }))
  }
  for (const { letter, name } of PEGS) {
    const count = letters.split(letter).length - 1
    if (count !== SIDE) throw new InputError(msg('gripple.badPegCount', { colour: name, count }))
  }
  return Uint8Array.from(letters, (letter) => PEGS.findIndex((peg) => peg.letter === letter))
}

export function finishedQuadrants(pegs: Uint8Array): number {
  return QUADRANTS.filter((quadrant) => isOneColour(pegs, quadrant)).length
}

export function isWon(pegs: Uint8Array): boolean {
  return finishedQuadrants(pegs) === QUADRANTS.length
}

export function applyMoves(state: GrippleState, moves: readonly Move[], phases?: Phase[]): GrippleState {
  const pegs = state.pegs.slice()
  moves.forEach((move, index) => {
    const turn = turnOfMove(move)
    if (!turn) throw new InputError(msg('gripple.badMove', moveValues(state.turns + index, move)))
    const from = [...REGIONS[turn.region].cells]
    const to = from.map((_, corner) => from[(corner + (turn.clockwise ? 1 : 3)) % from.length])
    const values = from.map((cell) => pegs[cell])
    to.forEach((cell, corner) => (pegs[cell] = values[corner]))
    phases?.push({ kind: 'turn', from, to, changed: to, values })
  })
  return { pegs, turns: state.turns + moves.length }
}
