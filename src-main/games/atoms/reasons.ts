import { moveOfCell } from '@shared/cells'
import type { Idea, Reason } from '@shared/coach'
import type { Move } from '@shared/game'
import { electronsOf, neighboursOf, ownerOf } from '@shared/games/atoms/board'
import { msg } from '@shared/messages'
import type { JudgedStep, Search } from '../contract'
import { cellOfMove } from '../moves'
import { continuation, type Ply } from './continuation'
import { applyMoves, type AtomsState, playersLeft } from './rules'
import { BEST_PLAY } from './strengths'

const REPLY_DEPTH = 4
const LONGEST_FORCED_WIN = 24

type SeatTest = (seat: number) => boolean

export function explainLoss(state: AtomsState, search: Search): Reason | undefined {
  return state.won || playersLeft(state) > 2 ? undefined : forcedWin(state, state.turn, [], search)
}

/** The reply that takes most from the step's player, or else a capture that their best answer does not prevent. */
export function explainStep(before: AtomsState, step: JudgedStep, search: Search): Reason | undefined {
  const seat = before.turn
  const state = applyMoves(before, step.moves)
  if (state.won) return undefined
  const { verdict, line } = step.after
  if (verdict === 'winnable') return forcedWin(state, seat, line.slice(0, 1), search)

  const rivals = playersLeft(state) - 1
  const plies = continuation(state, line, { length: 2 * rivals + 1, depth: REPLY_DEPTH }, search)
  const answer = plies.findIndex((ply) => ply.before.turn === seat)
  const worst = worstFor(seat, answer < 0 ? plies : plies.slice(0, answer)) ?? worstFor(seat, plies)
  if (!worst) return undefined
  const cells = atomsLost(worst, (owner) => owner === seat)
  const values = { name: state.names[worst.before.turn], count: cells.length }
  return {
    kind: 'capture',
    sentence: msg(worst === plies[0] ? 'atoms.replyTakes' : 'atoms.replyTakesLater', values),
    cells,
    demonstration: plies.slice(0, plies.indexOf(worst) + 1).map(({ move }) => move),
  }
}

/** What the line's first move does about captures, by either side. */
export function ideaOf(before: AtomsState, [move]: readonly Move[]): Idea {
  const after = applyMoves(before, [move])
  if (after.won) return { kind: 'win', sentence: msg('atoms.ideaWin'), cells: [] }
  const isMover: SeatTest = (seat) => seat === before.turn
  const isRival: SeatTest = (seat) => seat !== before.turn
  const about = (kind: string, code: `atoms.idea${'Take' | 'Defend' | 'Threaten'}`, cells: number[]): Idea => ({
    kind,
    sentence: msg(code, { count: cells.length }),
    cells,
  })

  const taken = atomsLost({ before, after }, isRival)
  const [threatened, stillThreatened] = [before, after].map((state) => largestCapture(state, isRival, isMover))
  // To mark only the atom to be played would give the move away.
  const marksOthers = threatened.some((cell) => cell !== cellOfMove(move, before))
  if (marksOthers && threatened.length - stillThreatened.length > taken.length) {
    return about('defend', 'atoms.ideaDefend', threatened)
  }
  if (taken.length > 0) return about('take', 'atoms.ideaTake', taken)
  const [targets, newTargets] = [before, after].map((state) => largestCapture(state, isMover, isRival))
  if (newTargets.length > targets.length) return about('threaten', 'atoms.ideaThreaten', newTargets)
  return stillThreatened.length === 0
    ? { kind: 'safe', sentence: msg('atoms.ideaSafe'), cells: [] }
    : { kind: 'build', sentence: msg('atoms.ideaBuild'), cells: [] }
}

/** Plays out a win against `loser` that is already proven. If time runs out first, it shows only the `known` moves. */
function forcedWin(state: AtomsState, loser: number, known: Move[], search: Search): Reason {
  const plies = continuation(state, known, { length: LONGEST_FORCED_WIN, depth: BEST_PLAY.depth }, search)
  const name = state.names[plies.find(({ before }) => before.turn !== loser)!.before.turn]
  const end = plies.at(-1)!.after
  const isShown = end.won && end.turn !== loser
  const demonstration = isShown ? plies.map(({ move }) => move) : known
  if (isShown && plies.length === 1) {
    const cells = atomsLost(plies[0], (owner) => owner !== end.turn)
    return { kind: 'win', sentence: msg('atoms.replyWins', { name, count: cells.length }), cells, demonstration }
  }
  const firstCapture = isShown ? plies.find((ply) => worstFor(loser, [ply])) : undefined
  return {
    kind: 'forcedWin',
    sentence: msg('atoms.replyForcesWin', { name, loser: state.names[loser] }),
    cells: firstCapture ? atomsLost(firstCapture, (owner) => owner === loser) : [],
    demonstration,
  }
}

/** The rival's move that takes most of the seat's atoms, if any takes one. */
function worstFor(seat: number, plies: Ply[]): Ply | undefined {
  const loss = (ply: Ply): number => atomsLost(ply, (owner) => owner === seat && ply.before.turn !== seat).length
  return plies.filter((ply) => loss(ply) > 0).sort((one, other) => loss(other) - loss(one))[0]
}

/** The atoms that a move took from its victims. One that was captured and then exploded counts too. */
function atomsLost({ before, after }: Omit<Ply, 'move'>, isVictim: SeatTest): number[] {
  return [...before.cells.keys()].filter((cell) => {
    const owner = ownerOf(before.cells[cell])
    return owner !== undefined && isVictim(owner) && ownerOf(after.cells[cell]) !== owner
  })
}

/** The most atoms that one move of an attacker would take, if it were their turn. */
function largestCapture(before: AtomsState, isAttacker: SeatTest, isVictim: SeatTest): number[] {
  let largest: number[] = []
  before.cells.forEach((atom, cell) => {
    const turn = ownerOf(atom)
    if (turn === undefined || !isAttacker(turn) || electronsOf(atom) < neighboursOf(cell, before).length - 1) return
    const after = applyMoves({ ...before, turn }, [moveOfCell(cell, before.width)])
    const taken = atomsLost({ before, after }, isVictim)
    if (taken.length > largest.length) largest = taken
  })
  return largest
}
