import { Random } from '../../src-main/games/lib/random'
import { TRAIT_COUNT, TRAIT_OFFSETS } from '../../src-main/games/sokoban/search/solver/heuristics/traits'
import type { Example } from './examples'

const EPOCHS = 4
const RATE = 0.1
/** Draws a weight towards 0 whenever it is changed. */
const DECAY = 0.0005
/** A solution with more decisions than this counts only as much as one with this many. */
const MOST_DECISIONS = 60
/** A move that is less likely than this changes no weight, which saves most of the time. */
const LEAST_CHANCE = 0.001

/** Softmax regression, by AdaGrad, on the decisions of each of some solutions, from the weights in `first`. */
export function fit(
  lines: Example[][],
  first: Float64Array = new Float64Array(TRAIT_OFFSETS[TRAIT_COUNT]),
): Float64Array {
  const examples = weighed(lines)
  const weights = first.slice()
  const squaredSteps = weights.map(() => 1)
  const gradient = weights.map(() => 0)
  const random = new Random('fit')
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { traits, chosen, share } of random.shuffle(examples)) {
      const changed: number[] = []
      chancesOf(traits, weights).forEach((chance, move) => {
        if (chance < LEAST_CHANCE && move !== chosen) return
        for (let trait = 0; trait < TRAIT_COUNT; trait++) {
          const index = TRAIT_OFFSETS[trait] + traits[move * TRAIT_COUNT + trait]
          if (gradient[index] === 0) changed.push(index)
          gradient[index] += share * ((move === chosen ? 1 : 0) - chance)
        }
      })
      for (const index of changed) {
        const step = gradient[index] - DECAY * weights[index]
        gradient[index] = 0
        squaredSteps[index] += step * step
        weights[index] += (RATE * step) / Math.sqrt(squaredSteps[index])
      }
    }
  }
  return weights
}

/** In nats, for each decision. */
export function lossOf(lines: Example[][], weights: Float64Array): number {
  let [loss, total] = [0, 0]
  for (const { traits, chosen, share } of weighed(lines)) {
    loss -= share * Math.log(chancesOf(traits, weights)[chosen])
    total += share
  }
  return loss / total
}

function weighed(lines: Example[][]): (Example & { share: number })[] {
  return lines.flatMap((line) =>
    line.map((example) => ({ ...example, share: Math.min(1, MOST_DECISIONS / line.length) })),
  )
}

function chancesOf(traits: Uint8Array, weights: Float64Array): Float64Array {
  const odds = new Float64Array(traits.length / TRAIT_COUNT)
  let total = 0
  for (let move = 0, at = 0; move < odds.length; move++) {
    let score = 0
    for (let trait = 0; trait < TRAIT_COUNT; trait++) score += weights[TRAIT_OFFSETS[trait] + traits[at++]]
    total += odds[move] = Math.exp(score)
  }
  for (let move = 0; move < odds.length; move++) odds[move] /= total
  return odds
}
