import { launchApp } from '../support/app'
import { request } from '../support/requests'
import { longestStallDuring, STALL_LIMIT_MS } from './main-thread'
import { report } from './report'

const SIDE = 100

const running = await launchApp()
const { app, page } = running

/** A hall with rows of boxes, each of which can be pushed four ways. */
async function openSokoban(): Promise<string> {
  const squareAt = (x: number, y: number): string => {
    if ([x, y].some((at) => at === 0 || at === SIDE - 1)) return '#'
    if (x === 1 && y === 1) return '@'
    return x % 4 !== 0 || y < 4 || y > SIDE - 5 ? ' ' : '$ . '[y % 4]
  }
  const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => squareAt(x, y)).join(''))
  return (await request(page, 'levelPlay.open', { source: { drawing: { title: 'Hall', rows } } })).view.state.session
}

async function openSameGame(): Promise<string> {
  const { session } = (await request(page, 'games.resume', { game: 'samegame' })).state
  await request(page, 'games.enterId', { session, text: `${SIDE}x${SIDE}c4s2r#analysis` })
  return session
}

for (const [name, open, goal] of [
  ['Sokoban at 100x100', openSokoban, 'win'],
  ['Same Game at 100x100', openSameGame, 'score'],
] as const) {
  const session = await open()
  const version = await request(page, 'session.seek', { session, ply: 0 })
  let grading = { total: 0, judged: 0 }
  const stall = await longestStallDuring(app, async () => {
    grading = await request(page, 'analysis.grade', { session, version, goal, longer: false })
  })
  report({ name: `${name}, grading: longest stall`, value: stall, unit: 'ms', atMost: STALL_LIMIT_MS })
  report({ name: `${name}, grading: legal steps`, value: grading.total, atLeast: 1000 })
  report({ name: `${name}, grading: steps judged`, value: grading.judged })
}
await running.close()
