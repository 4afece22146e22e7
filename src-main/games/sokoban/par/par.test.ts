import { expect, test } from 'vitest'
import { countsOf, METRICS } from '@shared/games/sokoban/metric'
import { fewest } from '../../../../test/support/plain-sokoban-search'
import { endlessSearch } from '../../../../test/support/searches'
import { SHIPPED_FILES, shippedPack } from '../../../../test/support/shipped-packs'
import { replayLurd } from '../formats/lurd'
import { isSolved, positionOfRows, type Position } from '../rules/position'
import { applyMoves } from '../rules/rules'
import { findPar } from './find-par'
import { readPar, writePar } from './par-headings'
import { betterPar, parOfSolution } from './par-solutions'

const TEACHING = shippedPack('first-steps').levels

function fewestMoves(start: Position): number {
  const queue = new Map([[start.cells.join(), { position: start, moves: 0 }]])
  for (const { position, moves } of queue.values()) {
    if (isSolved(position)) return moves
    for (const move of 'lurd') {
      try {
        const next = applyMoves(position, move)
        if (!queue.has(next.cells.join())) queue.set(next.cells.join(), { position: next, moves: moves + 1 })
      } catch {
        // The way is blocked.
      }
    }
  }
}

test.each(SHIPPED_FILES)('every level of %s has a par that replays', (file) => {
  for (const { title, rows, solutions } of shippedPack(file).levels) {
    const par = readPar(solutions)
    expect(par, `${title}: run npm run find-pars`).toBeDefined()
    for (const metric of METRICS) {
      const { lurd } = par.solutions[metric]
      expect(replayLurd(positionOfRows(rows), lurd).solved, title).toBe(true)
      expect(countsOf(lurd)[metric], title).toBe(Math.min(...solutions.map((solution) => solution[metric])))
    }
  }
})

test.each([5, 12, 20])('the proven pars of teaching level %i are those of a plain search', (number) => {
  const start = positionOfRows(TEACHING[number - 1].rows)
  const result = findPar(start, () => endlessSearch())
  if (result.outcome !== 'found') throw new Error(result.outcome)
  const { moves, pushes } = result.solutions
  expect([moves.proven, pushes.proven]).toEqual([true, true])
  expect([moves.lurd.length, countsOf(pushes.lurd).pushes]).toEqual([fewestMoves(start), fewest('pushes', start)])
})

test('a level without a solution has no par', () => {
  const start = positionOfRows(['#####', '#$ .#', '# @ #', '#####'])
  expect(findPar(start, () => endlessSearch())).toEqual({ outcome: 'impossible' })
})

test('headings keep what is proven, for one solution or two', () => {
  for (const lurd of ['RR', 'udlR']) {
    const par = { solutions: { moves: { lurd: 'RR', proven: false }, pushes: { lurd, proven: true } }, positions: 7 }
    expect(readPar(writePar(par))).toEqual(par)
  }
})

test('a proof outlasts an equal solution, but not a shorter one', () => {
  const claimed = { moves: { lurd: 'udRR', proven: true }, pushes: { lurd: 'udRR', proven: true } }
  expect(betterPar(claimed, parOfSolution('RR'))).toEqual({
    moves: { lurd: 'RR', proven: false },
    pushes: { lurd: 'RR', proven: true },
  })
})
