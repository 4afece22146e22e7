import { describe, expect, test } from 'vitest'
import { electronsOf, neighboursOf, ownerOf } from '@shared/games/atoms/board'
import { startOf, triesOf } from '../../../test/support/lessons'
import { Random } from '../lib/random'
import { atoms } from '.'
import { engine } from './engine'
import { FORCED_WINS, LESSONS } from './lessons'

const movesOf = (state) => atoms.steps(state).flat()

/** By the rules alone, without the engine. */
function winningMoves(state, turns: number): string[] {
  if (turns === 0) return []
  return movesOf(state).filter((move) => {
    const after = atoms.apply(state, [move])
    if (after.won || turns === 1) return after.won
    return movesOf(after).every((reply) => {
      const answered = atoms.apply(after, [reply])
      return !answered.won && winningMoves(answered, turns - 1).length > 0
    })
  })
}

function featuresOf(state, move: string) {
  const [cell] = atoms.placeOf(state, [move]).piece
  const glows = (at) => electronsOf(state.cells[at]) === neighboursOf(at, state).length - 1
  const rivals = neighboursOf(cell, state).filter((at) => ownerOf(state.cells[at]) === 1)
  const phases = []
  atoms.apply(state, [move], phases)
  return {
    sides: neighboursOf(cell, state).length,
    electrons: electronsOf(state.cells[cell]),
    explodes: glows(cell),
    isChain: phases.length > 2,
    rivalsBeside: rivals.length,
    isBesideGlowingRival: rivals.some(glows),
    setsOffRival: phases.some(({ from }) => from.some((at) => ownerOf(state.cells[at]) === 1)),
  }
}

/** What a move that uses each lesson's idea is like. */
const IDEAS = {
  corner: { sides: 2, explodes: true, isChain: false },
  edge: { sides: 3, explodes: true, isChain: false },
  middle: { sides: 4, explodes: true, isChain: false },
  sides: { rivalsBeside: 3, isChain: false },
  chain: { isChain: true, setsOffRival: false },
  borrow: { isChain: true, setsOffRival: true },
  getReady: { explodes: false, electrons: 1 },
  keepAway: { explodes: false, isBesideGlowingRival: false },
  emptyCorner: { sides: 2, electrons: 0, isBesideGlowingRival: false },
  strikeFirst: { explodes: true, isBesideGlowingRival: true },
}

describe.each(LESSONS)('$name', (lesson) => {
  test('a win can be forced in par and no sooner, and only with the idea', () => {
    const start = startOf(atoms, lesson.board)
    const moves = winningMoves(start, lesson.par)
    expect(winningMoves(start, lesson.par - 1)).toEqual([])
    expect(moves).toContain(lesson.solution.split(' ')[0])
    expect(moves.length).toBeLessThan(movesOf(start).length / 2)
    for (const move of moves) expect(featuresOf(start, move)).toMatchObject(IDEAS[lesson.name])
  })
})

describe.each(LESSONS.filter(({ par }) => par > 1))('$name', (lesson) => {
  test('the demonstration ends with a forced win, and red loses an earlier try', () => {
    const example = startOf(atoms, lesson.example)
    const tries = triesOf(lesson)
    expect(winningMoves(example, 2)).toEqual([tries.pop()![0]])
    for (const moves of tries) expect(atoms.outcome(atoms.apply(example, moves)).winner).toBe(2)
  })
})

test.each(FORCED_WINS.filter(({ turns }) => turns === 2).map((order, seed) => ({ ...order, seed })))(
  'in a forced win on $id the player is red, as in the lessons, and needs two turns',
  ({ id, turns, seed }) => {
    const start = startOf(atoms, engine.generateForcedWin(id, turns, new Random(`${seed}`)))
    expect([start.turn, winningMoves(start, 1)]).toEqual([0, []])
    expect(winningMoves(start, 2)).not.toEqual([])
  },
)
