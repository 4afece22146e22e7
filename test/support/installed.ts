import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { chromium, type Page } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import { APP_ENV, APP_SWITCHES } from './app'
import { jsonLines, runProgram } from './cli'
import { allStages } from './hints'
import { boardSettled } from './play'
import { request } from './requests'
import { corridorPack } from './sample-data'
import { scratchFile, scratchFolder } from './scratch'

export interface Installation {
  /** The `quadrille` command. */
  launcher: string
  /** The program and arguments that open the window directly. */
  app: string[]
}

const POSITIONS = {
  sokoban: '######|#@$ .#|######',
  samegame: '3x2c3s2:1,1,2,3,3,2',
  gripple: 'RYBGYBGBGRGRBYYR',
  atoms: '4x3p2',
}

/** A package's fuses keep Playwright's own launcher out, so this connects as to any browser. */
async function withWindow(
  { app: [program, ...args] }: Installation,
  dataDir: string,
  use: (page: Page) => Promise<void>,
) {
  const switches = [...APP_SWITCHES, '--remote-debugging-port=0', `--data-dir=${dataDir}`]
  const child = spawn(program, [...args, ...switches], {
    env: APP_ENV,
    cwd: dataDir,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  let address: string | undefined
  for await (const line of createInterface(child.stderr)) if ((address = /ws:\S+/.exec(line)?.[0])) break
  child.stderr.resume()
  const [context] = (await chromium.connectOverCDP(address!)).contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await page.getByRole('button', { name: 'Sokoban', exact: true }).waitFor()
  await use(page)
  const exited = once(child, 'exit')
  await page.evaluate(() => void setTimeout(window.quadrille.requests['app.quit']))
  expect(await exited).toEqual([0, null])
}

/** With an installed copy: imports a pack, solves a level, finds it after a restart, and runs all four engines. */
export async function checkInstallation(installation: Installation): Promise<void> {
  const dataDir = scratchFolder()
  const quadrille = (args: string[], input?: string) =>
    runProgram(installation.launcher, [...args, '--data-dir', dataDir], { input, env: APP_ENV, cwd: dataDir })
  const file = scratchFile('pack.sok', corridorPack('Installed', [7, 8], { solved: false }))
  expect(jsonLines(await quadrille(['import', file, '--json']))).toMatchObject([{ title: 'Installed', levels: 2 }])

  await withWindow(installation, dataDir, async (page) => {
    expect((await quadrille([file])).code).toBe(0)
    await boardSettled(page)
    await page.keyboard.type('ddddddd')
    await page.getByText(/Saved\./).waitFor()
  })

  await withWindow(installation, dataDir, async (page) => {
    expect(await request(page, 'packs.list')).toContainEqual(
      expect.objectContaining({ title: 'Installed', solvedByPlayer: 1 }),
    )
    for (const { name, goals } of (await request(page, 'app.startUp')).games) {
      const view =
        name === 'sokoban'
          ? (await request(page, 'levelPlay.open', {})).view
          : await request(page, 'games.resume', { game: name })
      const question = { session: view.state.session, goal: goals[0].name, despiteLoss: true }
      const { suggestion } = (await allStages((told) => request(page, 'coach.hint', { ...question, told }))).at(-1)
      expect(suggestion?.moves.length, `a hint in ${name}`).toBeGreaterThan(0)
    }
  })

  expect(jsonLines(await quadrille(['solutions', '--json']))).toMatchObject([
    { bestMoves: { lurd: 'RRRRRRR', origin: 'played' } },
  ])
  for (const [game, id] of Object.entries(POSITIONS)) {
    const [{ line }] = jsonLines(
      await quadrille(['analyse', game, '--seconds', '3', '--json'], JSON.stringify({ id, moves: [] })),
    )
    expect(line.length, `a line in ${game}`).toBeGreaterThan(0)
  }
}
