import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isBetter, measuresOf, OBJECTIVES } from '@shared/games/sokoban/measures'
import { leastMeasure } from '../../../../../test/support/least-measure'
import { endlessSearch, stopAfter } from '../../../../../test/support/searches'
import { wastefulSolution } from '../../../../../test/support/shortest-solutions'
import { solubleLevels } from '../../../../../test/support/soluble-levels'
import { Random } from '../../../lib/random'
import { Level } from '../../board/level'
import { lurdOfPushes } from '../../board/placements'
import { replayLurd } from '../../formats/lurd'
import { positionOfRows } from '../../rules/position'
import { applyMoves } from '../../rules/rules'
import { BeamContext } from './beam-context'
import { optimise } from './optimise'
import { costByMeasures } from './push-costs'
import { routeOfLurd } from './route'
import { Segment } from './segment'
import { Vicinity } from './vicinity'
import { VicinitySearch } from './vicinity-search'

const wastefulPlays = solubleLevels({ side: 4 }).map((rows) => {
  const start = positionOfRows(rows)
  const [lurd, other] = ['one', 'other'].map((seed) => wastefulSolution(start, new Random(seed + rows.join()))!)
  return { start, lurd, other }
})

const HALL = positionOfRows([
  '########',
  '#      #',
  '#@$ .  #',
  '#      #',
  '#      #',
  '# $ .  #',
  '#      #',
  '########',
])

describe.each(OBJECTIVES)('for %s', (objective) => {
  test('left to run on several solutions, it proves what brute force finds', () => {
    const property = fc.property(wastefulPlays, ({ start, lurd, other }) => {
      const result = optimise(start, { lurd, proven: false }, objective, endlessSearch(), { others: [other] })
      expect(replayLurd(start, result.lurd)).toMatchObject({ lurd: result.lurd, solved: true })
      expect([measuresOf(result.lurd)[objective], result.proven]).toEqual([leastMeasure(start, objective), true])
    })
    fc.assert(property, { seed: 7, numRuns: 25 })
  })

  test('within a range it finds what brute force finds, and changes nothing outside', () => {
    const property = fc.property(wastefulPlays, fc.nat(), fc.nat(12), ({ start, lurd }, at, more) => {
      const steps = lurd.match(/[lurd]*[LURD]/g)!
      const first = 1 + (at % steps.length)
      const last = first + more
      const head = steps.slice(0, first - 1).join('')
      const rest = steps
        .slice(last)
        .join('')
        .replace(/^[lurd]*/, '')
      const tail = rest ? { from: applyMoves(start, lurd.slice(0, -rest.length)), lurd: rest } : undefined
      const result = optimise(start, { lurd, proven: false }, objective, endlessSearch(), { range: [first, last] })
      expect(replayLurd(start, result.lurd).solved).toBe(true)
      expect(result.lurd).toMatch(new RegExp(`^${head}.*${rest}$`))
      expect(measuresOf(result.lurd)[objective]).toBe(leastMeasure(start, objective, { head, tail }))
      expect(result.proven).toBe(!head && !tail)
    })
    fc.assert(property, { seed: 8, numRuns: 25 })
  })

  test('stopped at any moment, it is no worse than any solution given, ties included', () => {
    const property = fc.property(wastefulPlays, fc.integer({ min: 1, max: 12 }), ({ start, lurd, other }, polls) => {
      const search = endlessSearch({ shouldStop: stopAfter(polls) })
      const result = optimise(start, { lurd, proven: false }, objective, search, { others: [other] })
      expect(replayLurd(start, result.lurd).solved).toBe(true)
      for (const given of [lurd, other])
        expect(isBetter(measuresOf(given), measuresOf(result.lurd), objective)).toBe(false)
    })
    fc.assert(property, { seed: 9, numRuns: 25 })
  })
})

test('a range past the last push changes nothing', () => {
  const lurd = 'RlrRlldddRRu'
  const result = optimise(HALL, { lurd, proven: false }, 'moves', endlessSearch(), { range: [5, 9] })
  expect(result).toEqual({ lurd, proven: false })
})

test('a level that starts solved keeps a box line off and one back', () => {
  const start = positionOfRows(['######', '#    #', '#@*  #', '#    #', '######'])
  const { lurd } = optimise(start, { lurd: 'RurrdLulldRurrdL', proven: false }, 'boxLines', endlessSearch())
  expect(measuresOf(lurd)).toMatchObject({ boxLines: 2, moves: 6 })
})

test('the union of two vicinities holds a solution that neither has alone', () => {
  const level = new Level(HALL)
  const context = new BeamContext(level)
  // Each takes one box the long way round, so that the other's short way is not among its arrangements.
  const [one, other] = ['urDldRRdrUlllddRR', 'RRllddddrUluRRurD'].map((lurd) => routeOfLurd(level, lurd))
  const [segment, otherSegment] = [one, other].map((route) => new Segment(context, route, 0, route.pushes.length))
  const pushesWithin = (...segments: Segment[]): number => {
    const vicinity = new Vicinity(context, { displaced: 1, squares: 0 }, segments, () => false)
    const { pushes } = new VicinitySearch(context, segments[0], costByMeasures(level, 'pushes'), 2 ** 24, vicinity).run(
      () => false,
    )
    expect(replayLurd(HALL, lurdOfPushes(HALL, pushes)).solved).toBe(true)
    return pushes.length
  }
  expect([pushesWithin(segment), pushesWithin(otherSegment), pushesWithin(segment, otherSegment)]).toEqual([6, 6, 4])
})
