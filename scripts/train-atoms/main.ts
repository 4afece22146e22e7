// Learns the Exploding Atoms evaluation by self-play, and writes it to the file named.
import { writeFileSync } from 'node:fs'
import { Evaluation } from '../../src-main/games/atoms/search/evaluation'
import { Random } from '../../src-main/games/lib/random'
import { Model } from './model'
import { type Example, selfPlay } from './self-play'

const [output] = process.argv.slice(2)
const ROUNDS = 400
const BOARDS = ['8x8p2', '8x8p2', '8x8p2', '6x6p2']
const GAMES_A_ROUND = 32
const STEPS_A_ROUND = 8
const BATCH_SIZE = 2000
const REMEMBERED_EXAMPLES = 150_000
const FIRST_RATE = 0.003

const random = new Random('self-play')
const model = new Model()
let examples: Example[] = []
for (let round = 1; round <= ROUNDS; round++) {
  const progress = round / ROUNDS
  const options = { depth: progress < 0.85 ? 1 : 2, noise: 25 }
  const evaluations = model.rounded().map((weights) => new Evaluation(weights))
  for (let game = 0; game < GAMES_A_ROUND; game++) {
    examples.push(...selfPlay(random.pick(BOARDS), evaluations, options, random))
  }
  examples = examples.slice(-Math.min(REMEMBERED_EXAMPLES, 1000 * (round + 3)))
  let error = 0
  for (let step = 0; step < STEPS_A_ROUND; step++) {
    const batch = Array.from({ length: BATCH_SIZE }, () => random.pick(examples))
    error += model.learn(batch, FIRST_RATE * (1.05 - progress)) / STEPS_A_ROUND
  }
  console.error(`Round ${round} of ${ROUNDS}: mean squared error ${error.toFixed(4)}`)
  writeFileSync(output, `${JSON.stringify(model.rounded())}\n`)
}
