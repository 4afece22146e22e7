import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { countsOf, isShorter, METRICS } from '@shared/games/sokoban/metric'
import { endlessSearch, stopAfter } from '../../../../../test/support/searches'
import { shortestSolution, wastefulSolution } from '../../../../../test/support/shortest-solutions'
import { solubleLevels } from '../../../../../test/support/soluble-levels'
import { Random } from '../../../lib/random'
import { Level } from '../../board/level'
import { lurdOfPushes } from '../../board/placements'
import { replayLurd } from '../../formats/lurd'
import { positionOfRows } from '../../rules/position'
import { BeamContext } from './beam-context'
import { BeamSearch } from './beam-search'
import { drawSettings, SCHEDULES } from './beam-settings'
import { crossover } from './crossover'
import { optimise } from './optimise'
import { countsOfRoute, routeOfLurd } from './route'
import { Segment } from './segment'

const HALL = positionOfRows(['########', '#      #', '#@$ .  #', '#      #', '# $ .  #', '#      #', '########'])
/** Pushes a box of the hall one square right and back again. */
const FIDGET = 'RurrdLulld'
const OVERSHOOT = 'RRRurrdL'

const wastefulPlays = solubleLevels({ side: 4 }).map((rows) => {
  const start = positionOfRows(rows)
  return { rows, start, lurd: wastefulSolution(start, new Random(rows.join()))! }
})

describe.each(METRICS)('for %s', (metric) => {
  test('left to run, it ends with a proof of what brute force finds', () => {
    const property = fc.property(wastefulPlays, ({ start, lurd }) => {
      const result = optimise(start, { lurd, proven: false }, metric, endlessSearch())
      const least = countsOf(shortestSolution(start, metric)!)[metric]
      expect(replayLurd(start, result.lurd)).toMatchObject({ lurd: result.lurd, solved: true, [metric]: least })
      expect(result.proven).toBe(true)
    })
    fc.assert(property, { seed: 4, numRuns: 40 })
  })

  test('stopped at any moment, it gives a solution that is no worse', () => {
    const property = fc.property(wastefulPlays, fc.integer({ min: 1, max: 6 }), ({ start, lurd }, polls) => {
      const result = optimise(start, { lurd, proven: false }, metric, endlessSearch({ shouldStop: stopAfter(polls) }))
      expect(replayLurd(start, result.lurd).solved).toBe(true)
      expect(isShorter(countsOf(lurd), countsOf(result.lurd), metric)).toBe(false)
    })
    fc.assert(property, { seed: 5, numRuns: 40 })
  })

  test('a beam search of any segment keeps a true count of its moves', () => {
    const property = fc.property(wastefulPlays, fc.nat(), fc.nat(), ({ start, lurd }, first, length) => {
      const [level, random] = [new Level(start), new Random('sweep')]
      const context = new BeamContext(level)
      const route = routeOfLurd(level, lurdOfPushes(start, routeOfLurd(level, lurd).pushes))
      const from = first % route.pushes.length
      const segment = new Segment(context, route, from, from + 1 + (length % (route.pushes.length - from)))
      const settings = drawSettings(context, SCHEDULES[metric].styles[0], 20, random)
      const searched = new BeamSearch(context, segment, settings).run(() => false)
      expect(replayLurd(start, lurdOfPushes(start, searched.pushes))).toMatchObject({
        solved: true,
        ...countsOfRoute(searched),
      })
      expect(isShorter(countsOfRoute(route), countsOfRoute(searched), metric)).toBe(false)
    })
    fc.assert(property, { seed: 6, numRuns: 100 })
  })

  test('a solution longer than one segment loses its waste', () => {
    const lurd = `${FIDGET.repeat(2000)}RRllddRR`
    const result = optimise(HALL, { lurd, proven: false }, metric, endlessSearch())
    expect(countsOf(result.lurd)).toEqual({ moves: 8, pushes: 4 })
  })
})

test('a level that starts solved keeps its pushes off and back', () => {
  const start = positionOfRows(['######', '#    #', '#@*  #', '#    #', '######'])
  const { lurd } = optimise(start, { lurd: `${FIDGET}RurrdL`, proven: false }, 'pushes', endlessSearch())
  expect(countsOf(lurd)).toEqual({ moves: 6, pushes: 2 })
})

test('a crossover takes the better part of each solution', () => {
  const level = new Level(HALL)
  const [one, other] = [`${FIDGET}RRllddRR`, `RRllddRurrdLulldRR`].map((lurd) => routeOfLurd(level, lurd))
  const { pushes } = crossover(level, one, other, 'moves')
  expect(replayLurd(HALL, lurdOfPushes(HALL, pushes))).toMatchObject({ solved: true, pushes: 4 })
})

test('it reports each gain, and takes up what another thread has found', () => {
  const heard: string[] = []
  const options = { receive: () => 'RRllddRR', onBetter: (lurd: string) => heard.push(lurd), positions: 1 }
  optimise(HALL, { lurd: `${OVERSHOOT}dlllldRR`, proven: false }, 'moves', endlessSearch(), options)
  expect(heard.at(-1)).toBe('RRllddRR')
})
