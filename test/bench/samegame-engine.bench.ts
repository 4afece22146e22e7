// Takes --seconds S for each scored position, and --positions FILE with an ID a line in place of the seeded boards.
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import type { Analysis } from '@shared/game'
import { Random } from '../../src-main/games/lib/random'
import { engine } from '../../src-main/games/samegame/engine'
import { start } from '../../src-main/games/samegame/rules'
import { endlessSearch } from '../support/searches'
import { report } from './report'

const { values: flags } = parseArgs({
  options: { seconds: { type: 'string', default: '3' }, positions: { type: 'string' } },
  strict: false,
})

function deal(params: string, count: number): string[] {
  return Array.from({ length: count }, (_, seed) => engine.generate(params, new Random(`${seed}`), endlessSearch()).id)
}

function analyse(id: string, goal: string, seconds: number): Analysis & { overrunMs: number } {
  const deadline = performance.now() + seconds * 1000
  const search = endlessSearch({ seconds, memoryBytes: 2 ** 30, shouldStop: () => performance.now() >= deadline })
  return { ...engine.analyse(start(id), { goal }, search), overrunMs: performance.now() - deadline }
}

for (const [params, count, atMost] of [
  ['20x15c3s2', 30, 100],
  ['30x20c3s2', 30, 100],
  ['100x100c4s2', 5, 2000],
] as const) {
  const began = performance.now()
  deal(params, count)
  report({ name: `dealing a guaranteed ${params}`, value: (performance.now() - began) / count, unit: 'ms', atMost })
}

const guaranteed = ['15x10c4s2', '20x15c4s2', '30x20c4s2', '15x15c5s2'].flatMap((params) => deal(params, 10))
const cleared = guaranteed.filter((id) => analyse(id, 'clear', 2).verdict === 'winnable').length
report({ name: 'guaranteed boards cleared in 2 s', value: (100 * cleared) / guaranteed.length, unit: '%', atLeast: 95 })

const overruns = deal('100x100c5s2r', 5).map((id) => analyse(id, 'score', 0.5).overrunMs)
report({ name: 'longest wait for a 100x100 search to stop', value: Math.max(...overruns), unit: 'ms', atMost: 100 })

const ids = flags.positions ? readFileSync(String(flags.positions), 'utf8').trim().split('\n') : deal('15x15c5s2rb', 20)
const total = ids.reduce((sum, id) => sum + Number(analyse(id, 'score', Number(flags.seconds)).value), 0)
report({ name: `total of ${ids.length} tournament boards at ${flags.seconds} s each`, value: total, unit: 'points' })
