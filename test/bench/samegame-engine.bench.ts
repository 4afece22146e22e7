// Totals the 20 standard positions if ../shared/data is there, and otherwise seeded boards. Flags: --seconds A,B for
// each of them, --positions FILE with an ID a line in their place, and --cpu.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Analysis } from '@shared/game'
import { Random } from '../../src-main/games/lib/random'
import { engine } from '../../src-main/games/samegame/engine'
import { start } from '../../src-main/games/samegame/rules'
import { endlessSearch } from '../support/searches'
import { DATA, hasSamplePacks } from '../support/sample-packs'
import { clock, searchFor } from './clock'
import { report } from './report'

/** By seconds, for the standard positions. */
const FLOORS: Record<string, number> = { 1: 66_000, 10: 75_000 }

const { values: flags } = parseArgs({
  options: { seconds: { type: 'string', default: '1,10' }, positions: { type: 'string' } },
  strict: false,
})

function deal(params: string, count: number): string[] {
  return Array.from({ length: count }, (_, seed) => engine.generate(params, new Random(`${seed}`), endlessSearch()).id)
}

function analyse(id: string, goal: string, seconds: number): Analysis & { overrunMs: number } {
  const deadline = clock() + seconds
  return { ...engine.analyse(start(id), { goal }, searchFor(seconds)), overrunMs: 1000 * (clock() - deadline) }
}

for (const [params, count, atMost] of [
  ['20x15c3s2', 30, 100],
  ['30x20c3s2', 30, 100],
  ['100x100c4s2', 5, 2000],
] as const) {
  const began = clock()
  deal(params, count)
  report({ name: `dealing a guaranteed ${params}`, value: (1000 * (clock() - began)) / count, unit: 'ms', atMost })
}

const guaranteed = ['15x10c4s2', '20x15c4s2', '30x20c4s2', '15x15c5s2'].flatMap((params) => deal(params, 10))
const cleared = guaranteed.filter((id) => analyse(id, 'clear', 2).verdict === 'winnable').length
report({ name: 'guaranteed boards cleared in 2 s', value: (100 * cleared) / guaranteed.length, unit: '%', atLeast: 95 })

const overruns = deal('100x100c5s2r', 5).map((id) => analyse(id, 'score', 0.5).overrunMs)
report({ name: 'longest wait for a 100x100 search to stop', value: Math.max(...overruns), unit: 'ms', atMost: 100 })

const isStandard = hasSamplePacks && !flags.positions
const file = isStandard ? join(DATA, 'samegame/standard-20.txt') : flags.positions
const ids = file ? readFileSync(String(file), 'utf8').trim().split('\n') : deal('15x15c5s2rb', 20)
for (const seconds of String(flags.seconds).split(',')) {
  report({
    name: `total of ${ids.length} tournament boards at ${seconds} s each`,
    value: ids.reduce((sum, id) => sum + Number(analyse(id, 'score', Number(seconds)).value), 0),
    unit: 'points',
    atLeast: isStandard ? FLOORS[seconds] : undefined,
  })
}
