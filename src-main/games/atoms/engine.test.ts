import { expect, it } from 'vitest'
import { moveOfCell } from '@shared/cells'
import { isOpenTo } from '@shared/games/atoms/board'
import { computer, searchOfNodes, winsOf } from '../../../test/support/atoms-match'
import { Random } from '../lib/random'
import { engine } from './engine'
import { applyMoves, startState } from './rules'

const play = (id, moves = []) => applyMoves(startState(id, {}), moves)
const analyse = (state, { nodes = 2000, seed = 'a', strength = undefined } = {}) =>
  engine.analyse(state, { goal: 'win', strength }, searchOfNodes(nodes, new Random(seed)))
const legalMoves = ({ cells, turn, width }) =>
  [...cells.keys()].filter((cell) => isOpenTo(cells[cell], turn)).map((cell) => moveOfCell(cell, width))

const solved = new Map()
function moverWins(state) {
  const key = state.cells.join()
  if (!solved.has(key))
    solved.set(
      key,
      legalMoves(state).some((move) => moveWins(state, move)),
    )
  return solved.get(key)
}
function moveWins(state, move) {
  const next = applyMoves(state, [move])
  return next.won || !moverWins(next)
}

it('proves a win in one, and nothing at the start', () => {
  expect(analyse(play('8x8p2', ['0,0', '1,0']))).toEqual({ verdict: 'winnable', line: ['0,0'], value: 1, proven: true })
  expect(analyse(play('8x8p2'))).toMatchObject({ verdict: 'unknown', proven: false })
})

it('gives only verdicts that an exhaustive search confirms', () => {
  const random = new Random('verdicts')
  const verdicts = new Set()
  for (let game = 0; game < 40; game++) {
    for (let state = play('3x3p2'); !state.won; state = applyMoves(state, [random.pick(legalMoves(state))])) {
      if (state.movesMade < 6) continue
      const { verdict, line } = analyse(state, { nodes: 256, strength: 1 + (game % 5) })
      verdicts.add(verdict)
      if (verdict === 'winnable') expect(moveWins(state, line[0])).toBe(true)
      if (verdict === 'lost') expect(moverWins(state)).toBe(false)
    }
  }
  expect(verdicts.size).toBe(3)
})

it('claims nothing against several rivals, short of a win in one', () => {
  const random = new Random('crowd')
  for (const id of ['3x3p6', '4x3p3', '4x4p4']) {
    for (let state = play(id); !state.won;) {
      const { verdict, line, value } = analyse(state, { nodes: 256, seed: `${random.uint32()}` })
      const owners = new Set(state.cells.filter(Boolean).map((atom) => atom >> 3))
      const isCrowded = owners.size > 2 || state.movesMade < state.names.length
      state = applyMoves(state, line)
      expect(Math.abs(value)).toBeLessThanOrEqual(1)
      if (isCrowded) expect(verdict).toBe(state.won ? 'winnable' : 'unknown')
    }
  }
})

it('has a legal move even when stopped at once', () => {
  const state = play('16x16p2', ['0,0'])
  expect(legalMoves(state)).toContain(analyse(state, { nodes: 0 }).line[0])
})

it('varies its openings', () => {
  const openings = Array.from({ length: 12 }, (_, seed) => analyse(play('8x8p2'), { seed: `${seed}` }).line[0])
  expect(new Set(openings).size).toBeGreaterThan(2)
})

it('beats a weaker strength', () => {
  expect(winsOf(computer(4, 500), computer(2, 500), '6x6p2', 10)).toBeGreaterThanOrEqual(9)
})
