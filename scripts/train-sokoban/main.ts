// Fits the Sokoban solver's move policies to the solutions in level packs, and rewrites its weights:
// node scripts/run-ts.js scripts/train-sokoban/main.ts PACK…
import { readFileSync, writeFileSync } from 'node:fs'
import { readPack } from '../../src-main/games/sokoban/formats/pack'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { NAT, POLICY_NAMES, type PolicyName } from '../../src-main/games/sokoban/search/solver/heuristics/policy'
import { TRAIT_OFFSETS, TRAITS } from '../../src-main/games/sokoban/search/solver/heuristics/traits'
import { examplesOf } from './examples'
import { fit, lossOf } from './fit'

const WEIGHTS_FILE = 'src-main/games/sokoban/search/solver/heuristics/weights.ts'
/** One solution in this many is left out, to measure the fit by. */
const TEST_INTERVAL = 10

const solutions = process.argv
  .slice(2)
  .flatMap((file) => readPack(readFileSync(file)).levels)
  .flatMap(({ rows, solutions }) => solutions.map(({ lurd }) => examplesOf(positionOfRows(rows), lurd)))
if (solutions.length === 0) throw new Error('Name at least one pack that holds solutions.')

const forward = train('forward')
// Fewer solutions follow a plan, so that policy starts from what all pushes teach.
const fitted = { plan: train('plan', forward), forward, backward: train('backward') }
const policies = POLICY_NAMES.map((name) => {
  const weights = Array.from(fitted[name], (weight) => Math.round(NAT * weight))
  const rows = TRAITS.map((trait, index) => [trait, weights.slice(TRAIT_OFFSETS[index], TRAIT_OFFSETS[index + 1])])
  return [name, Object.fromEntries(rows)]
})
writeFileSync(
  WEIGHTS_FILE,
  `// Written by scripts/train-sokoban.\nexport const WEIGHTS = ${JSON.stringify(Object.fromEntries(policies))}\n`,
)

function train(name: PolicyName, first?: Float64Array): Float64Array {
  const lines = solutions.map((examples) => examples[name])
  const training = lines.filter((_, index) => index % TEST_INTERVAL !== 0)
  const test = lines.filter((_, index) => index % TEST_INTERVAL === 0)
  const weights = fit(training, first)
  const [trained, tested] = [training, test].map((part) => lossOf(part, weights).toFixed(3))
  console.log(`${name}: ${trained} nats over ${training.flat().length} decisions, and ${tested} on those left out`)
  return weights
}
