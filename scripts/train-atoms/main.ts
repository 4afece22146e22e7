// Learns the Exploding Atoms evaluation for two players by self-play, and writes it to the file named.
import { Evaluation } from '../../src-main/games/atoms/search/evaluation'
import { Random } from '../../src-main/games/lib/random'
import { DuelModel } from './duel-model'
import { selfPlay } from './self-play'
import { train } from './train'

const BOARDS = ['8x8p2', '8x8p2', '8x8p2', '6x6p2']

const random = new Random('self-play')
const schedule = { rounds: 400, games: 32, steps: 8, firstRate: 0.003 }
train(new DuelModel(), schedule, process.argv[2], random, (weights, progress) => {
  const options = { depth: progress < 0.85 ? 1 : 2, noise: 25 }
  const evaluations = weights.map((stageWeights) => new Evaluation(stageWeights))
  return () => selfPlay(random.pick(BOARDS), evaluations, options, random)
})
