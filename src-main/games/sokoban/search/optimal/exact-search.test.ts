import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { countsOf, METRICS, type Metric } from '@shared/games/sokoban/metric'
import { randomLevels } from '../../../../../test/support/random-levels'
import { stopAfter } from '../../../../../test/support/searches'
import { shortestSolution } from '../../../../../test/support/shortest-solutions'
import { solubleLevels, STOREROOM } from '../../../../../test/support/soluble-levels'
import { Assignment } from '../../../lib/assignment'
import { GoalDistances } from '../../board/distances'
import { Level } from '../../board/level'
import { SearchDirection } from '../../board/search-direction'
import { positionOfRows } from '../../rules/position'
import { ExactSearch } from './exact-search'
import { PairDatabase } from './pair-database'

const never = () => false
const searchOf = (rows: string[], metric: Metric, memoryBytes = 2 ** 27) =>
  ExactSearch.of(positionOfRows(rows), metric, memoryBytes)!

function least(rows: string[], metric: Metric): number | undefined {
  const result = searchOf(rows, metric).run(Infinity, never)
  return result.outcome === 'solved' ? countsOf(result.lurd)[metric] : undefined
}

function leastByBruteForce(rows: string[], metric: Metric): number | undefined {
  const lurd = shortestSolution(positionOfRows(rows), metric)
  return lurd === undefined ? undefined : countsOf(lurd)[metric]
}

describe.each(METRICS)('fewest %s', (metric) => {
  test.each([
    ['soluble', solubleLevels({ side: 4, mostBoxes: 4 })],
    ['arbitrary', randomLevels({ side: 4 }).map(({ rows }) => rows)],
  ])('agrees with brute force on %s levels', (_, levels) => {
    const property = fc.property(
      levels,
      (rows) => void expect(least(rows, metric)).toBe(leastByBruteForce(rows, metric)),
    )
    fc.assert(property, { seed: 2, numRuns: 80 })
  })

  test('a level that starts solved needs its box pushed off and back', () => {
    const rows = ['######', '#    #', '#@*  #', '#    #', '######']
    expect(least(rows, metric)).toBe({ pushes: 2, moves: 6 }[metric])
  })

  test('a bound rules out solutions as long as itself, and no shorter one', () => {
    const rows = ['#######', '#     #', '#@$$ .#', '#    .#', '#######']
    const best = leastByBruteForce(rows, metric)!
    expect(searchOf(rows, metric).run(best, never).outcome).toBe('exhausted')
    expect(searchOf(rows, metric).run(best + 1, never).outcome).toBe('solved')
  })
})

describe('the bound from pairs of boxes', () => {
  function boundsOf(rows: string[]) {
    const level = new Level(positionOfRows(rows))
    const distances = new GoalDistances(level)
    const table = distances.toEachGoal()!
    const pairs = new PairDatabase(new SearchDirection(level, false), table)
    pairs.build(never)
    const boxes = Int32Array.from(level.boxes, (box) => distances.placementsFacing(level.player)[box])
    return { assigned: new Assignment(table, boxes.length).solve(boxes), extra: pairs.extraPushes(boxes, level.player) }
  }

  test('charges for a box that must step aside', () => {
    const rows = ['########', '#      #', '#      #', '#@$$ ..#', '#      #', '########']
    expect(boundsOf(rows)).toEqual({ assigned: 6, extra: 2 })
  })

  test('never passes the truth', () => {
    const property = fc.property(solubleLevels({ side: 5, mostBoxes: 2 }), (rows) => {
      const { assigned, extra } = boundsOf(rows)
      expect(assigned + extra).toBeLessThanOrEqual(leastByBruteForce(rows, 'pushes')!)
    })
    fc.assert(property, { seed: 3, numRuns: 120 })
  })
})

test('a search that is stopped again and again ends with the same answer', () => {
  const search = searchOf(STOREROOM, 'pushes')
  let result = search.run(Infinity, stopAfter(1))
  expect(result).toEqual({ outcome: 'timeout', limit: 'time' })
  while (result.outcome === 'timeout') result = search.run(Infinity, stopAfter(2))
  expect(result.outcome === 'solved' && countsOf(result.lurd).pushes).toBe(least(STOREROOM, 'pushes'))
})

test('a search stops at its memory cap', () => {
  expect(searchOf(STOREROOM, 'moves', 2 ** 19).run(Infinity, never)).toEqual({ outcome: 'timeout', limit: 'memory' })
})

test('no cap is too small for a clean answer', () => {
  for (let bytes = 2 ** 10; bytes < 2 ** 19; bytes *= 2) {
    const result = searchOf(STOREROOM, 'moves', bytes)?.run(Infinity, never)
    expect([undefined, { outcome: 'timeout', limit: 'memory' }]).toContainEqual(result)
  }
})

test('a huge level is refused at once', () => {
  const rows = ['#'.repeat(200), `#@$.${' '.repeat(195)}#`, ...Array(150).fill(`#${' '.repeat(198)}#`), '#'.repeat(200)]
  expect(searchOf(rows, 'pushes')).toBeUndefined()
})
