// Fits the Sokoban solver's move policies to the solutions in level packs, and rewrites its weights:
// node scripts/run-ts.js scripts/train-sokoban/main.ts PACK…
import { readFileSync, writeFileSync } from 'node:fs'
import { Random } from '../../src-main/games/lib/random'
import { readPack } from '../../src-main/games/sokoban/formats/pack'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { NAT, POLICY_NAMES } from '../../src-main/games/sokoban/search/solver/heuristics/policy'
import { TRAIT_COUNT, TRAIT_OFFSETS, TRAITS } from '../../src-main/games/sokoban/search/solver/heuristics/traits'
import { examplesOf, type Example } from './examples'

const EPOCHS = 4
const RATE = 0.2
const DECAY = 3
/** A solution with more decisions than this counts only as much as one with this many. */
const MOST_DECISIONS = 60

const solutions = process.argv
  .slice(2)
  .flatMap((file) => readPack(readFileSync(file)).levels)
  .flatMap(({ rows, solutions }) => solutions.map(({ lurd }) => examplesOf(positionOfRows(rows), lurd)))
if (solutions.length === 0) throw new Error('Name at least one pack that holds solutions.')

const policies = POLICY_NAMES.map((name) => {
  const weights = Array.from(
    fit(
      name,
      solutions.map((examples) => examples[name]),
    ),
    (weight) => Math.round(NAT * weight),
  )
  const rows = TRAITS.map((trait, index) => [trait, weights.slice(TRAIT_OFFSETS[index], TRAIT_OFFSETS[index + 1])])
  return [name, Object.fromEntries(rows)]
})
writeFileSync(
  new URL('../../src-main/games/sokoban/search/solver/heuristics/weights.ts', import.meta.url),
  `// Written by scripts/train-sokoban.\nexport const WEIGHTS = ${JSON.stringify(Object.fromEntries(policies))}\n`,
)

/** Softmax regression, by AdaGrad. */
function fit(name: string, lines: Example[][]): Float64Array {
  const examples = lines.flatMap((line) =>
    line.map((example) => ({ example, share: Math.min(1, MOST_DECISIONS / line.length) })),
  )
  const weights = new Float64Array(TRAIT_OFFSETS[TRAIT_COUNT])
  const squaredSteps = weights.map(() => 1)
  const random = new Random(name)
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    let loss = 0
    for (const { example, share } of random.shuffle(examples)) {
      const { traits, chosen } = example
      const chances = chancesOf(traits, weights)
      const gradient = weights.map((weight) => (-DECAY * weight) / examples.length)
      traits.forEach((value, at) => {
        const move = Math.floor(at / TRAIT_COUNT)
        gradient[TRAIT_OFFSETS[at % TRAIT_COUNT] + value] += share * ((move === chosen ? 1 : 0) - chances[move])
      })
      gradient.forEach((step, index) => {
        squaredSteps[index] += step * step
        weights[index] += (RATE * step) / Math.sqrt(squaredSteps[index])
      })
      loss -= Math.log(chances[chosen])
    }
    console.log(
      `${name}, epoch ${epoch}: ${(loss / examples.length).toFixed(3)} nats over ${examples.length} decisions`,
    )
  }
  return weights
}

function chancesOf(traits: Uint8Array, weights: Float64Array): Float64Array {
  const scores = new Float64Array(traits.length / TRAIT_COUNT)
  traits.forEach(
    (value, at) => (scores[Math.floor(at / TRAIT_COUNT)] += weights[TRAIT_OFFSETS[at % TRAIT_COUNT] + value]),
  )
  const odds = scores.map(Math.exp)
  const total = odds.reduce((sum, odd) => sum + odd)
  return odds.map((odd) => odd / total)
}
