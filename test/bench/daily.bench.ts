// How long a daily board takes to make, with its par, over twenty weeks. Gripple's table is built in the first.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { addDays } from '@shared/days'
import { GAMES } from '../../src-main/games/registry'
import { makeDailyBoard } from '../../src-main/jobs/tasks/make-daily-board'
import { clock } from './clock'
import { percentile, report } from './report'

const DATES = Array.from({ length: 140 }, (_, day) => addDays('2027-03-01', day))
const cacheDir = mkdtempSync(join(tmpdir(), 'quadrille-daily-'))
const names = GAMES.map(({ info }) => info.name)
const chosen = names.filter((name) => process.argv.includes(name))

for (const game of chosen.length > 0 ? chosen : names) {
  const seconds: number[] = []
  const boards = new Set<string>()
  let proven = 0
  for (const date of DATES) {
    const start = clock()
    const board = await makeDailyBoard({ game, date }, { cancelled: () => false, cacheDir })
    seconds.push(clock() - start)
    boards.add(JSON.stringify([board.id, board.setup]))
    if (board.proven) proven++
  }
  report({ name: `${game}: median time`, value: percentile(seconds, 0.5), unit: 's' })
  report({ name: `${game}: longest time`, value: Math.max(...seconds), unit: 's', atMost: 3 })
  report({ name: `${game}: different boards`, value: boards.size, atLeast: DATES.length })
  report({ name: `${game}: proven pars`, value: proven })
}
rmSync(cacheDir, { recursive: true })
