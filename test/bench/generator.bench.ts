import { Random } from '../../src-main/games/lib/random'
import { designLevel } from '../../src-main/games/sokoban/generator/generate'
import { GRADES } from '../../src-main/games/sokoban/generator/grades'
import { percentile, report } from './report'

const LEVELS = 15
const GROWTH = 1.25
const context = { shouldStop: () => false, table: (_name: string, build: () => Uint8Array) => build() }

let pushesBelow = 0
for (const grade of GRADES) {
  const start = process.cpuUsage()
  const levels = Array.from({ length: LEVELS }, (_, seed) => designLevel(grade, new Random(`bench ${seed}`), context))
  const seconds = process.cpuUsage(start).user / 1e6 / LEVELS
  const median = (measure: 'pushes' | 'runs'): number =>
    percentile(
      levels.map((level) => level[measure]),
      0.5,
    )
  report({ name: `${grade}: mean CPU time a level`, value: seconds, unit: 's', atMost: 3 })
  report({ name: `${grade}: median fewest pushes`, value: median('pushes'), atLeast: Math.ceil(pushesBelow * GROWTH) })
  report({ name: `${grade}: median fewest runs`, value: median('runs') })
  pushesBelow = median('pushes')
}
