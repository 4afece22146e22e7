import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, onTestFinished, test } from 'vitest'
import { connect } from '../../src-main/store/connect'
import { ROOT } from '../support/app'
import { CLI, runCli, runProgram } from '../support/cli'
import { corridor, sokText } from '../support/packs'
import { corridorPack } from '../support/sample-data'
import { scratchFile, scratchFolder } from '../support/scratch'
import { OPEN_HALL } from '../support/soluble-levels'

const LONG = ['--seconds', '600', '--threads', '1', '--json']
const INTERRUPTED = 130

/** Starts a command through the launcher, in a process group of its own, as a shell does. */
function start(args: string[], dataDir = scratchFolder()) {
  const child = spawn(process.execPath, [join(ROOT, 'scripts/cli.js'), ...args, '--data-dir', dataDir], {
    detached: true,
  })
  const signal = (name: string) => process.kill(-child.pid!, name)
  onTestFinished(() => void (child.exitCode === null && child.signalCode === null && signal('SIGKILL')))
  let stdout = ''
  child.stdout.on('data', (chunk) => (stdout += chunk))
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }))
  const results = () =>
    stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
  return { child, ended, results, pressCtrlC: () => signal('SIGINT') }
}

/** Presses Ctrl+C during the work that follows the first result. Gives the later results. */
async function interruptSecond(args: string[], input = '') {
  const { child, ended, results, pressCtrlC } = start(args)
  child.stdin.write(input)
  await expect.poll(results).not.toEqual([])
  await setTimeout(500)
  pressCtrlC()
  expect(await ended).toEqual({ code: INTERRUPTED, stderr: 'quadrille: Interrupted.\n' })
  return results().slice(1)
}

// Windows has no process groups.
describe.skipIf(process.platform === 'win32')('Ctrl+C', () => {
  const quick = { rows: corridor(2), games: ['RR'] }
  const pack = () =>
    scratchFile('a.sok', sokText('A', [quick, { rows: OPEN_HALL.rows, games: [OPEN_HALL.lurd] }, quick]))

  test('makes optimize print its best, and go no further', async () => {
    const [best, ...rest] = await interruptSecond(['optimize', pack(), ...LONG])
    expect([best, ...rest]).toMatchObject([{ number: 2, interrupted: true, proven: false }])
    expect(best.moves).toBeLessThanOrEqual(OPEN_HALL.lurd.length)
  })

  test('makes solve answer for the current level', async () => {
    expect(await interruptSecond(['solve', pack(), '--optimal', 'moves', ...LONG])).toMatchObject([
      { number: 2, outcome: 'timeout', interrupted: true },
    ])
  })

  test('makes analyse print its best line, though its input is still open', async () => {
    const requests = [{ id: '2x1p2', moves: ['x'] }, { id: '8x8p2' }, { id: '8x8p2' }]
    const input = requests.map((request) => `${JSON.stringify(request)}\n`).join('')
    const [best, ...rest] = await interruptSecond(['analyse', 'atoms', ...LONG], input)
    expect([best.interrupted, best.line.length > 0, rest]).toEqual([true, true, []])
  })

  test("leaves new with whole boards, which are the seed's", async () => {
    const args = ['new', 'sokoban', 'easy', '--seed', 'one', '--json', '--count']
    const boards = await interruptSecond([...args, '100000'])
    const { stdout } = await runCli([...args, String(boards.length + 1), '--data-dir', scratchFolder()])
    expect(stdout.trim().split('\n').slice(1)).toEqual(boards.map((board) => JSON.stringify(board)))
  })

  test('pressed again ends a command that is waiting for the database', async () => {
    const dataDir = scratchFolder()
    const holder = connect(dataDir).exec('BEGIN IMMEDIATE')
    onTestFinished(() => void holder.close())
    const { ended, pressCtrlC } = start(['import', scratchFile('a.sok', corridorPack('A', [1]))], dataDir)
    await setTimeout(1500)
    const presses = setInterval(pressCtrlC, 700)
    const { code, stderr } = await ended.finally(() => clearInterval(presses))
    expect(code).not.toBe(0)
    expect(stderr).not.toContain('holding the database')
  })
})

test('an empty path is bad usage, and the usual folder is not touched', async () => {
  const home = scratchFolder()
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, APPDATA: home }
  for (const args of [['packs', '--data-dir', ''], ['--data-dir='], ['import', 'a.sok', ''], ['backup', '']]) {
    const { code, stderr } = await runProgram(process.execPath, [CLI, ...args], { env })
    expect([code, stderr], args.join(' ')).toEqual([2, expect.stringContaining('is empty')])
  }
  expect(readdirSync(home)).toEqual([])
})

test('no control code from a name or a file reaches the terminal', async () => {
  const codes = '\x1b[31m\x9b31m\x07'
  const pack = scratchFile('a.sok', `\ufeff${corridorPack(`Red${codes}`, [1])}`)
  const missing = join(scratchFolder(), `${codes}.sok`)
  for (const args of [
    ['inspect', pack],
    ['inspect', pack, '--json'],
    ['merge', missing],
    ['packs', `--${codes}`],
  ]) {
    const { stdout, stderr } = await runCli([...args, '--data-dir', scratchFolder()])
    expect(stdout + stderr).toContain('31m')
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u)
  }
})
