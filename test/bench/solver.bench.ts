// Needs ../shared/data. Flags: --seconds S for each level, --sets a,b and --levels 1,2 to choose, and --cpu to time by
// the processor's clock on a busy machine.
import { parseArgs } from 'node:util'
import { countsOf } from '@shared/games/sokoban/metric'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { solve } from '../../src-main/games/sokoban/search/solver/solve'
import { DATA, hasSamplePacks, sampleLevels, sampleTable } from '../support/sample-packs'
import { clock, searchFor } from './clock'
import { report } from './report'

const FLOORS = {
  microban1: 155,
  microban2: 133,
  xsokoban: 88,
  sasquatch1: 43,
  grigr2001: 97,
  mixed: 75,
  impossible: 24,
}
const FLOOR_SECONDS = 10

const text = { type: 'string' } as const
const { values } = parseArgs({
  options: { seconds: text, sets: text, levels: text },
  strict: false,
})
const seconds = Number(values.seconds ?? FLOOR_SECONDS)
const sets = values.sets ? String(values.sets).split(',') : Object.keys(FLOORS)
const chosenLevels = values.levels ? String(values.levels).split(',').map(Number) : undefined

function measureLevel(rows: string[]) {
  const started = clock()
  const result = solve(positionOfRows(rows), searchFor(seconds))
  return {
    outcome: result.outcome,
    spent: clock() - started,
    pushes: result.outcome === 'solved' ? countsOf(result.lurd).pushes : undefined,
    megabytes: process.memoryUsage.rss() / 2 ** 20,
  }
}

function printRow(cells: (string | number | undefined)[]): void {
  console.log(cells.map((cell) => String(cell || '-').padStart(11)).join(''))
}

function measureSet(set: string): void {
  const rowOf = (table: string[][], level: number) => table.find((row) => row[0] === set && Number(row[1]) === level)
  const [festival, bestKnown] = ['festival.tsv', 'best-known.tsv'].map((name) => sampleTable(`sokoban/${name}`))
  const levels = sampleLevels(`sokoban/${set}.xsb`)
  printRow([set, 'outcome', 'seconds', 'pushes', 'MB', 'Festival', 'seconds', 'pushes', 'best known'])
  const results = (chosenLevels ?? levels.map((_, index) => index + 1)).map((level) => {
    const ours = measureLevel(levels[level - 1].rows)
    const [, , outcome, time, pushes] = rowOf(festival, level) ?? []
    const best = rowOf(bestKnown, level)?.[2]
    printRow([
      level,
      ours.outcome,
      ours.spent.toFixed(2),
      ours.pushes,
      ours.megabytes.toFixed(0),
      outcome,
      time,
      pushes,
      best,
    ])
    return { ...ours, best: Number(best ?? 0), isFestivals: outcome === 'solved' && Number(time) <= seconds }
  })
  const right = set === 'impossible' ? 'impossible' : 'solved'
  report({
    name: `${set}: ${right}, of ${results.length} (Festival ${results.filter((result) => result.isFestivals).length})`,
    value: results.filter(({ outcome }) => outcome === right).length,
    atLeast: chosenLevels || seconds < FLOOR_SECONDS ? undefined : FLOORS[set as keyof typeof FLOORS],
  })
  report({
    name: `${set}: wrong`,
    value: results.filter(({ outcome }) => ![right, 'timeout'].includes(outcome)).length,
    atMost: 0,
  })
  const compared = results.filter(({ pushes, best }) => pushes && best)
  if (compared.length > 0) {
    const total = (key: 'pushes' | 'best'): number => compared.reduce((sum, result) => sum + result[key]!, 0)
    report({
      name: `${set}: pushes over the best known`,
      value: 100 * (total('pushes') / total('best') - 1),
      unit: '%',
    })
  }
  const overrun = Math.max(0, ...results.map(({ spent }) => spent - seconds))
  report({ name: `${set}: longest run past a deadline`, value: 1000 * overrun, unit: 'ms', atMost: 100 })
}

if (hasSamplePacks) {
  sets.forEach(measureSet)
  report({ name: 'most memory held by the process', value: process.resourceUsage().maxRSS / 1024, unit: 'MB' })
} else console.log(`Skipped: there is no ${DATA}.`)
