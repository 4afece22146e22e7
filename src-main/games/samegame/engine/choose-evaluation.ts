import type { Random } from '../../lib/random'
import { countTiles } from '../regions'
import type { Position } from '../rules'
import type { Evaluation } from './evaluation'
import binary from './network/assembly/index.ts?assembly'
import { EMPHASIS, LearnedEvaluation } from './network/learned-evaluation'
import { instantiate, Network } from './network/network'
import { MAX_COLUMNS } from './network/shape'
import { decodeWeights } from './network/stored-weights'
import storedWeights from './network/weights.txt?raw'
import { WeightedEvaluation } from './weighted-evaluation'
import { CLEARING_WEIGHTS, SCORING_WEIGHTS } from './weights'

/** The network was trained up to these, and beyond them it plays worse than the weights set by hand. */
const MAX_LEARNED_TILES = 300
const MAX_LEARNED_COLOURS = 5

interface ChosenEvaluation extends Evaluation {
  /** The width for one unit of effort, which takes about as long with any evaluation. */
  readonly unitWidth: number
}

let network: Network | undefined

/** A little different each time, so that searches of one board differ. */
export function chooseEvaluation(position: Position, mustClear: boolean, random: Random): ChosenEvaluation {
  const { grid, params } = position
  const suitsNetwork =
    grid.width <= MAX_COLUMNS && params.colours <= MAX_LEARNED_COLOURS && countTiles(grid) <= MAX_LEARNED_TILES
  if (suitsNetwork && !mustClear) {
    network ??= trainedNetwork()
    return new LearnedEvaluation(network, params, { ...varied(EMPHASIS, random), main: EMPHASIS.main })
  }
  const weights = mustClear && random.below(3) > 0 ? CLEARING_WEIGHTS : SCORING_WEIGHTS
  const { points, mainPotential } = weights
  return new WeightedEvaluation(position, { ...varied(weights, random), points, mainPotential })
}

function trainedNetwork(): Network {
  const trained = new Network(instantiate(binary))
  trained.weights.set(decodeWeights(storedWeights))
  return trained
}

/** Halves or doubles each weight, or does something in between. */
function varied<Weights extends Record<string, number>>(weights: Weights, random: Random): Weights {
  // Rounded, since the last bit of a power may differ between machines.
  const entries = Object.entries(weights).map(([name, weight]) => [
    name,
    weight * Math.fround(2 ** (2 * random.fraction() - 1)),
  ])
  return Object.fromEntries(entries) as Weights
}
