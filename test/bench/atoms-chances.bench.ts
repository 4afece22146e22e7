// Checks the chances of winning against games that they were not fitted to. `--crowds` leaves out the duels.
import { type Observation, CALIBRATION_NODES, observeGame } from '../../scripts/train-atoms/observed-games'
import { estimate } from '../../src-main/games/atoms/verdict'
import { Random } from '../../src-main/games/lib/random'
import { report } from './report'

interface Trial {
  name: string
  boards: string[]
  games: number
  nodes?: number
}

const TRIALS: Trial[] = [
  { name: '3×3 to 5×5', boards: ['3x3p2', '4x4p2', '5x4p2', '5x5p2'], games: 400 },
  { name: '6×6 to 9×9', boards: ['6x6p2', '9x6p2', '8x8p2', '9x9p2'], games: 200 },
  { name: '10×10 to 16×16', boards: ['10x10p2', '12x12p2', '10x10p2', '16x16p2'], games: 60 },
  { name: '3 to 6 players', boards: ['5x5p3', '8x8p3', '6x6p4', '10x10p4', '7x7p6'], games: 150 },
  {
    name: '3 or 4 players, thinking 8 times as long',
    boards: ['5x5p3', '6x6p4'],
    games: 60,
    nodes: 8 * CALIBRATION_NODES,
  },
  { name: '6×6, thinking 8 times as long', boards: ['6x6p2'], games: 80, nodes: 8 * CALIBRATION_NODES },
]
const BANDS = 5
/** In percentage points. The positions of a game share one result, so chance alone gives a few. */
const MAX_MEAN_GAP = 5

const chanceOf = ({ situation, score }: Observation): number => (estimate(situation, score).value! + 1) / 2
const percent = (numbers: number[]): number => (100 * numbers.reduce((sum, next) => sum + next)) / numbers.length

for (const { name, boards, games, nodes = CALIBRATION_NODES } of TRIALS) {
  if (process.argv.includes('--crowds') && boards[0].endsWith('p2')) continue
  const observations = Array.from({ length: games }, (_, game) =>
    observeGame(boards[game % boards.length], nodes, new Random(`check ${name} ${game}`)),
  ).flat()
  const bands = Map.groupBy(observations, (observation) => Math.floor(chanceOf(observation) * BANDS))
  let gap = 0
  for (const [, band] of [...bands].sort(([one], [other]) => one - other)) {
    const [predicted, observed] = [percent(band.map(chanceOf)), percent(band.map(({ won }) => Number(won)))]
    gap += (Math.abs(predicted - observed) * band.length) / observations.length
    report({ name: `${name}: ${band.length} positions given ${predicted.toFixed(1)}% won`, value: observed, unit: '%' })
  }
  report({ name: `${name}: mean gap over ${games} games`, value: gap, unit: 'points', atMost: MAX_MEAN_GAP })
}
