import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Move } from '@shared/game'
import type { Step } from '@shared/play'
import { Random } from '../../src-main/games/lib/random'
import { playOut } from '../../src-main/games/samegame/engine/playout'
import { generate } from '../../src-main/games/samegame/generator/generate'
import { start } from '../../src-main/games/samegame/rules'
import { writeSaveFile } from '../../src-main/games/save-file'
import { answerOpenDialog, launchApp } from '../support/app'
import { request } from '../support/requests'
import { scratchFolder } from '../support/scratch'
import { endlessSearch } from '../support/searches'
import { longestStallDuring, STALL_LIMIT_MS } from './main-thread'
import { report } from './report'

const BRANCHES = 200
const SOKOBAN_MOVES = 200_000
const SOKOBAN_BRANCH_MOVES = 5000
/** With a step for each move, this many lines come close to the size limit of a save file. */
const LINES_OF_SINGLE_MOVES = 80

const running = await launchApp()
const { app, page } = running
const random = new Random('branches')

/** One long walk, and branches that leave it at 199 places. */
async function openSokoban(): Promise<string> {
  const rows = ['########', '#      #', '# @  $.#', '#      #', '########']
  const opened = await request(page, 'levelPlay.open', { source: { drawing: { title: 'Branches', rows } } })
  const { session } = opened.view.state
  const walk = (letters: string, length: number): Move[] => [...letters.repeat(length / 2)]
  await request(page, 'session.move', { session, moves: walk('lr', SOKOBAN_MOVES) })
  for (let branch = 1; branch < BRANCHES; branch++) {
    await request(page, 'session.seek', { session, ply: SOKOBAN_MOVES - 2 * branch })
    await request(page, 'session.move', { session, moves: walk('ud', SOKOBAN_BRANCH_MOVES) })
  }
  return session
}

/** Whole games on one board, which share no moves. */
async function openSameGame(): Promise<string> {
  const { id } = generate('100x100c4s2r', random, endlessSearch())
  const steps: Step[] = []
  for (let branch = 0; branch < BRANCHES; branch++) {
    const { moves } = playOut(start(id), random.shuffle([1, 2, 3, 4]), random)
    const stride = branch < LINES_OF_SINGLE_MOVES ? 1 : moves.length
    for (let ply = 0; ply < moves.length; ply += stride) {
      steps.push({ parent: ply && steps.length, ply, moves: moves.slice(ply, ply + stride), source: 'player' })
    }
  }
  const file = join(scratchFolder(), 'branches.quadrille')
  const save = { game: 'samegame', id, setup: {}, steps, tip: steps.length, ply: 0, undone: true, helped: false }
  writeFileSync(file, writeSaveFile(save))
  await answerOpenDialog(app, file)
  const { session } = (await request(page, 'games.resume', { game: 'samegame' })).state
  await request(page, 'games.loadFile', { session })
  return session
}

for (const [name, open] of [
  ['Sokoban', openSokoban],
  ['Same Game at 100x100', openSameGame],
] as const) {
  const session = await open()
  // This waits for the autosave, which is not what is measured.
  await request(page, 'games.preview', { game: 'gripple' })
  for (const listing of ['first listing', 'second listing']) {
    const began = performance.now()
    let lengths: number[] = []
    const stall = await longestStallDuring(app, async () => {
      lengths = (await request(page, 'session.branches', { session })).map(({ length }) => length)
    })
    const subject = `${name}, ${listing}`
    report({ name: `${subject}: longest stall`, value: stall, unit: 'ms', atMost: STALL_LIMIT_MS })
    report({ name: `${subject}: time`, value: performance.now() - began, unit: 'ms' })
    report({ name: `${subject}: branches`, value: lengths.length, atLeast: BRANCHES })
    report({ name: `${subject}: shortest branch`, value: Math.min(...lengths), unit: 'moves' })
  }
}
await running.close()
