// Fits Exploding Atoms' chances of winning to games of self-play, and writes them to the file named.
import { writeFileSync } from 'node:fs'
import { Random } from '../../src-main/games/lib/random'
import { fitChances } from './fit-chances'
import { CALIBRATION_NODES, type Observation, observeGame, randomBoard } from './observed-games'

const [output] = process.argv.slice(2)
const GAMES = 1600

const observations: Observation[] = []
for (let game = 0; game < GAMES; game++) {
  const random = new Random(`calibration ${game}`)
  observations.push(...observeGame(randomBoard(random), CALIBRATION_NODES, random))
  if (game % 100 === 99) console.error(`Game ${game + 1} of ${GAMES}`)
}
writeFileSync(output, `${JSON.stringify(fitChances(observations))}\n`)
