// Takes --cpu on a busy machine.
import { samegame } from '../../src-main/games/samegame'
import { grade } from '../../src-main/games/samegame/coach/grading'
import { generate } from '../../src-main/games/samegame/generator/generate'
import { Random } from '../../src-main/games/lib/random'
import { endlessSearch } from '../support/searches'
import { clock } from './clock'
import { report } from './report'

for (const [params, atMost] of [
  ['20x15c4s2r', 300],
  ['100x100c4s2r', 30_000],
] as const) {
  const position = samegame.start(generate(params, new Random('grading'), endlessSearch()).id, {})
  const steps = samegame.steps(position)
  const began = clock()
  let allGraded = false
  grade(position, steps, { goal: 'score' }, endlessSearch({ shouldStop: () => allGraded }), (candidates) => {
    allGraded = candidates.every(({ value }) => value !== undefined)
  })
  report({
    name: `a first grade for all ${steps.length} regions of ${params}`,
    value: 1000 * (clock() - began),
    unit: 'ms',
    atMost,
  })
}
