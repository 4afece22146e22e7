import { copyFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { Random } from '../../src-main/games/lib/random'
import { listBackups } from '../../src-main/store/backup-files'
import { databaseFile } from '../../src-main/store/data-folder'
import { withDatabase } from '../../src-main/store/with-database'
import { launchApp } from '../support/app'
import { CLI, runProgram } from '../support/cli'
import { request } from '../support/requests'
import { corridor, corridorPack } from '../support/sample-data'
import { scratchFile, scratchFolder } from '../support/scratch'

const [FOLDERS, ROUNDS] = [Number(process.env.KILL_FOLDERS ?? 10), 10]
const PACK_LENGTHS = Array.from({ length: 200 }, (_, index) => index + 20)

/** What the app and the command line have reported as saved. */
interface Promised {
  solutions: string[]
  packs: string[]
}

let serial = 0

async function playOn(page: Page, promised: Promised, firstSaved: () => void) {
  await page.exposeFunction('noteSolved', (id: string) => {
    promised.solutions.push(id)
    firstSaved()
  })
  await page.evaluate(
    () => void window.quadrille.on('levelSolved', ({ outcome }) => window.noteSolved(outcome.solution.id)),
  )
  for (;;) {
    const { rows, title, lurd } = corridor(2 + (++serial % 17))
    const { view } = await request(page, 'levelPlay.open', { source: { drawing: { rows, title } } })
    await request(page, 'session.seek', { session: view.state.session, ply: 0 })
    // Pacing to and fro makes each solution a new one.
    await request(page, 'session.move', {
      session: view.state.session,
      moves: [...`R${'lr'.repeat(serial / 17)}${lurd.slice(1)}`],
    })
  }
}

async function importInApp(page: Page, promised: Promised) {
  for (;;) {
    const { packs, faults } = await request(page, 'imports.start', {
      text: corridorPack(`App ${++serial}`, PACK_LENGTHS),
    })
    expect(faults).toEqual([])
    promised.packs.push(packs[0].title)
  }
}

async function importByCommand(dataDir: string, promised: Promised, signal: AbortSignal) {
  for (;;) {
    const title = `Command ${++serial}`
    const file = scratchFile('pack.sok', corridorPack(title, PACK_LENGTHS))
    const { code, stderr } = await runProgram(process.execPath, [CLI, 'import', file, '--data-dir', dataDir], {
      signal,
    })
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
    promised.packs.push(title)
  }
}

/** On a copy, so that it is the next start that has to recover from the kill. */
function checkKept(dataDir: string, promised: Promised) {
  const copy = join(scratchFolder(), 'copy.db')
  for (const suffix of ['', '-wal'].filter((suffix) => existsSync(databaseFile(dataDir) + suffix))) {
    copyFileSync(databaseFile(dataDir) + suffix, copy + suffix)
  }
  withDatabase(copy, (db) => {
    const column = (sql: string) => db.prepare(sql).pluck().all()
    expect(column('PRAGMA integrity_check')).toEqual(['ok'])
    expect(column('PRAGMA foreign_key_check')).toEqual([])
    expect(new Set(promised.solutions).difference(new Set(column('SELECT id FROM solutions')))).toEqual(new Set())
    expect(column('SELECT title FROM packs')).toEqual(expect.arrayContaining(promised.packs))
    const sizes = column("SELECT (SELECT count(*) FROM levels WHERE pack = uuid) FROM packs WHERE kind = 'imported'")
    expect(sizes.filter((size) => size !== PACK_LENGTHS.length)).toEqual([])
  })
  for (const { file } of listBackups(dataDir)) {
    expect(withDatabase(file, (db) => db.pragma('quick_check', { simple: true }))).toBe('ok')
  }
  expect(existsSync(join(dataDir, 'damaged'))).toBe(false)
}

// On Windows, Playwright starts the app through a shell, and the kill would reach only that.
test.skipIf(process.platform === 'win32')(
  `${2 * FOLDERS * ROUNDS} kills of the app and the command line, writing at once, lose nothing that was saved`,
  async () => {
    const random = new Random('kills')
    const totals = { solutions: 0, packs: 0 }
    for (let folder = 0; folder < FOLDERS; folder++) {
      const dataDir = scratchFolder()
      const promised: Promised = { solutions: [], packs: [] }
      for (let round = 0; round < ROUNDS; round++) {
        const { page, kill } = await launchApp({ dataDir })
        const [command, started] = [new AbortController(), Promise.withResolvers<void>()]
        const work = [
          playOn(page, promised, started.resolve),
          importInApp(page, promised),
          importByCommand(dataDir, promised, command.signal),
        ]
        // The work never ends by itself, so the race is lost only to a failure.
        const failure = Promise.race(work)
        await Promise.race([failure, started.promise.then(() => sleep(random.below(1500)))])
        command.abort()
        await Promise.all([kill(), Promise.allSettled(work)])
        checkKept(dataDir, promised)
      }
      totals.solutions += promised.solutions.length
      totals.packs += promised.packs.length
    }
    console.log(`Found again: ${totals.solutions} solutions and ${totals.packs} packs.`)
    expect(totals.packs).toBeGreaterThan(0)
  },
)
