// Fits Exploding Atoms' chances of winning to games of self-play, and updates the file named: calibrate.ts duel|crowd FILE
import { readFileSync, writeFileSync } from 'node:fs'
import { Random } from '../../src-main/games/lib/random'
import { fitChances } from './fit-chances'
import { CALIBRATION_NODES, type Observation, observeGame, randomBoard, randomCrowdBoard } from './observed-games'

const PARTS = { duel: { games: 1600, boardOf: randomBoard }, crowd: { games: 600, boardOf: randomCrowdBoard } }

const [part, file] = process.argv.slice(2)
if (part !== 'duel' && part !== 'crowd') throw new Error('Name the part to fit: duel or crowd.')
const { games, boardOf } = PARTS[part]

const observations: Observation[] = []
for (let game = 0; game < games; game++) {
  const random = new Random(`calibration ${game}`)
  observations.push(...observeGame(boardOf(random), CALIBRATION_NODES, random))
  if (game % 100 === 99) console.error(`Game ${game + 1} of ${games}`)
}
const calibration = { ...JSON.parse(readFileSync(file, 'utf8')), [part]: fitChances(observations)[part] }
writeFileSync(file, `${JSON.stringify(calibration)}\n`)
