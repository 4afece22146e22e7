import { InputError } from '@shared/errors'
import type { Grid, Move, Phase, Setup } from '@shared/game'
import { atomOf, countAtoms, electronsOf, isOpenTo, neighboursOf, ownerOf } from '@shared/games/atoms/board'
import { COMPUTER_PLAYERS } from '@shared/games/atoms/opponents'
import { msg, type Message } from '@shared/messages'
import { defaultSeatName, seatName } from '@shared/seats'
import { cellOfMove, moveValues } from '../moves'
import { parseParams } from './params'

export const SEAT_LETTERS = 'ABCDEF'

export interface AtomsState extends Grid {
  /** By seat. */
  names: readonly Message[]
  movesMade: number
  /** Those of `movesMade` that came before play started. */
  openingMoves?: number
  /** The seat to move, from 0. It stays with the winner. */
  turn: number
  won: boolean
  /** Set in a duel that starts after opening moves. The engine then looks for the quickest win and the longest defence. */
  isPuzzle?: boolean
}

export function startState(id: string, setup: Setup): AtomsState {
  const { width, height, players } = parseParams(id)
  const names = Array.from({ length: players }, (_, seat) =>
    seatName(setup.seats?.[seat] ?? { name: defaultSeatName(seat + 1), strength: 0 }, COMPUTER_PLAYERS),
  )
  const empty = { width, height, cells: new Uint8Array(width * height), names, movesMade: 0, turn: 0, won: false }
  const laidOut = typeof setup.board === 'string' ? withBoard(empty, setup.board) : empty
  if (!setup.opening) return laidOut
  const opened = applyMoves(laidOut, setup.opening)
  return { ...opened, openingMoves: opened.movesMade, isPuzzle: players === 2 }
}

/** A lesson's position, written as `boardText` writes it. Every move adds one electron, so they count the moves. */
function withBoard(empty: AtomsState, text: string): AtomsState {
  const atoms = text.split(/\s+/)
  const cells = empty.cells.map((_, cell) => atomOf(SEAT_LETTERS.indexOf(atoms[cell][0]), Number(atoms[cell][1]) || 0))
  return { ...empty, cells, movesMade: cells.reduce((sum, atom) => sum + electronsOf(atom), 0) }
}

/** Whether each seat is still in. Nothing explodes in the first round, so nobody is out before it ends. */
export function seatsInPlay({ cells, names, movesMade }: AtomsState): boolean[] {
  return countAtoms(cells, names.length).map((atoms) => atoms > 0 || movesMade < names.length)
}

export function playersLeft(state: AtomsState): number {
  return seatsInPlay(state).filter(Boolean).length
}

export function applyMoves(before: AtomsState, moves: readonly Move[], phases?: Phase[]): AtomsState {
  const state = { ...before, cells: before.cells.slice() }
  for (const move of moves) {
    const cell = legalCell(state, move)
    state.cells[cell] = atomOf(state.turn, electronsOf(state.cells[cell]) + 1)
    state.movesMade++
    phases?.push({ kind: 'add', from: [], to: [], changed: [cell], values: [state.cells[cell]] })
    react(state, cell, phases)
    if (!state.won) passTurn(state)
  }
  return state
}

function legalCell(state: AtomsState, move: Move): number {
  const { width, height, movesMade } = state
  if (state.won) throw new InputError(msg('atoms.moveAfterEnd', moveValues(movesMade, move)))
  const cell = cellOfMove(move, state)
  if (cell === undefined) {
    throw new InputError(msg('atoms.moveOffBoard', { ...moveValues(movesMade, move), width, height }))
  }
  if (!isOpenTo(state.cells[cell], state.turn))
    throw new InputError(msg('atoms.moveOnRival', moveValues(movesMade, move)))
  return cell
}

/** A reaction that would never end reaches every atom, so the test for a win after each wave always stops it. */
function react(state: AtomsState, first: number, phases?: Phase[]): void {
  const isCritical = (cell: number): boolean => electronsOf(state.cells[cell]) >= neighboursOf(cell, state).length
  let critical = [first].filter(isCritical)
  while (critical.length > 0 && !state.won) {
    const wave = explode(state, critical)
    phases?.push(wave)
    state.won = state.cells.every((atom) => (ownerOf(atom) ?? state.turn) === state.turn)
    critical = wave.changed.filter(isCritical)
  }
}

function explode(state: AtomsState, critical: number[]): Phase {
  const { cells, turn } = state
  const from: number[] = []
  const to: number[] = []
  for (const cell of critical) {
    const neighbours = neighboursOf(cell, state)
    cells[cell] = atomOf(turn, electronsOf(cells[cell]) - neighbours.length)
    from.push(...neighbours.map(() => cell))
    to.push(...neighbours)
  }
  for (const cell of to) cells[cell] = atomOf(turn, electronsOf(cells[cell]) + 1)
  const changed = [...new Set([...critical, ...to])]
  return { kind: 'wave', from, to, changed, values: changed.map((cell) => cells[cell]) }
}

function passTurn(state: AtomsState): void {
  const inPlay = seatsInPlay(state)
  do state.turn = (state.turn + 1) % inPlay.length
  while (!inPlay[state.turn])
}
