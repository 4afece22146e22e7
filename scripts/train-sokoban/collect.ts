// Solves a sample of the levels in a folder of packs, and prints them with their solutions as a pack to train on:
// node scripts/run-ts.js scripts/train-sokoban/collect.ts --levels 3000 --except FOLDER --except FOLDER FOLDER > PACK
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { BOX } from '@shared/games/sokoban/squares'
import { Random } from '../../src-main/games/lib/random'
import { WorkMeter } from '../../src-main/games/lib/work-meter'
import { writeBoard } from '../../src-main/games/sokoban/formats/board'
import { readPack } from '../../src-main/games/sokoban/formats/pack'
import { identify } from '../../src-main/games/sokoban/rules/key'
import { positionOfRows, roomCells } from '../../src-main/games/sokoban/rules/position'
import { solve } from '../../src-main/games/sokoban/search/solver/solve'
import { HeldOut } from './held-out'

const BOXES = { least: 7, most: 40 }
const MOST_FLOOR = 300
/** About a quarter of a second. */
const MOST_WORK = 20_000_000

const { values, positionals } = parseArgs({
  options: { except: { type: 'string', multiple: true }, levels: { type: 'string' } },
  allowPositionals: true,
})
if (!values.except || !values.levels || positionals.length === 0) {
  throw new Error('Give --levels, a folder of packs, and with --except each folder of levels that judge the solver.')
}

const heldOut = new HeldOut()
for (const rows of values.except.flatMap(packsIn).flat()) heldOut.add(positionOfRows(rows))

// The packs take turns, so that no author outweighs the rest.
const random = new Random('training')
const queue = positionals
  .flatMap(packsIn)
  .flatMap((pack) => random.shuffle(pack).map((rows, turn) => ({ rows, place: turn + random.fraction() })))
  .sort((one, other) => one.place - other.place)

const tried = new Set<string>()
for (const { rows } of queue) {
  if (tried.size === Number(values.levels)) break
  const start = positionOfRows(rows)
  const boxes = roomCells(start, BOX).length
  if (boxes < BOXES.least || boxes > BOXES.most || roomCells(start).length > MOST_FLOOR) continue
  const { key } = identify(start)
  if (tried.has(key) || heldOut.hasCopyOf(start)) continue
  tried.add(key)
  const shouldStop = (): boolean => meter.work > MOST_WORK
  const search = { thread: 0, threads: 1, memoryBytes: 2 ** 28, shouldStop, progress: () => {} }
  const meter: WorkMeter = new WorkMeter(search)
  const result = solve(start, search, meter)
  const solution = result.outcome === 'solved' ? `Solution\n${result.lurd}\n\n` : ''
  console.log(`Level ${tried.size}\n\n${writeBoard(rows)}\n\nWork: ${meter.work}\n\n${solution}`)
}

/** The playable levels of each pack. */
function packsIn(folder: string): string[][][] {
  return readdirSync(folder)
    .filter((name) => /\.(sok|xsb|slc)$/i.test(name))
    .map((name) => readPack(readFileSync(join(folder, name))).levels)
    .map((levels) => levels.filter(({ problem }) => !problem).map(({ rows }) => rows))
}
