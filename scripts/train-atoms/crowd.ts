// Learns the Exploding Atoms evaluation for three to six players by self-play, and writes it to the file named.
import { CrowdEvaluation } from '../../src-main/games/atoms/crowd/evaluation'
import { Random } from '../../src-main/games/lib/random'
import { CrowdModel } from './crowd-model'
import { crowdSelfPlay } from './crowd-self-play'
import { train } from './train'

const SIZES = ['5x5', '6x6', '9x6', '8x8', '8x8', '9x9']
const PLAYERS = [3, 3, 4, 4, 5, 6]

const random = new Random('crowd self-play')
const schedule = { rounds: 450, games: 24, steps: 8, firstRate: 0.003 }
train(new CrowdModel(), schedule, process.argv[2], random, (weights, progress) => {
  const visits = progress < 0.2 ? 0 : 24
  const evaluation = new CrowdEvaluation(weights)
  return () => crowdSelfPlay(`${random.pick(SIZES)}p${random.pick(PLAYERS)}`, evaluation, visits, random)
})
