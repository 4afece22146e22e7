import { writeFileSync } from 'node:fs'
import type { Random } from '../../src-main/games/lib/random'
import type { Model } from './model'

const BATCH_SIZE = 2000
const REMEMBERED_EXAMPLES = 150_000

interface Schedule {
  rounds: number
  /** These two are for each round. */
  games: number
  steps: number
  firstRate: number
}

/** Plays games and learns from them by turns. `playerOf` gives a way to play one game with the latest weights. */
export function train<Example>(
  model: Model<Example>,
  { rounds, games, steps, firstRate }: Schedule,
  output: string,
  random: Random,
  playerOf: (weights: number[][], progress: number) => () => Example[],
): void {
  let examples: Example[] = []
  for (let round = 1; round <= rounds; round++) {
    const progress = round / rounds
    const play = playerOf(model.rounded(), progress)
    for (let game = 0; game < games; game++) examples.push(...play())
    examples = examples.slice(-Math.min(REMEMBERED_EXAMPLES, 1000 * (round + 3)))
    let error = 0
    for (let step = 0; step < steps; step++) {
      const batch = Array.from({ length: BATCH_SIZE }, () => random.pick(examples))
      error += model.learn(batch, firstRate * (1.05 - progress)) / steps
    }
    console.error(`Round ${round} of ${rounds}: mean squared error ${error.toFixed(4)}`)
    writeFileSync(output, `${JSON.stringify(model.rounded())}\n`)
  }
}
