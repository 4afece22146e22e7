import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { contentsOf, solveCorridors } from '../../test/support/sample-data'
import { scratchFile, scratchFolder } from '../../test/support/scratch'
import { archiveRepository } from './archive'
import { backupFolder, listBackups } from './backup-files'
import { surplus } from './backups'
import { connect, connectReadOnly, QUICKLY_CHECKED_BYTES } from './connect'
import { databaseFile } from './data-folder'
import { DatabaseSupervisor } from './database-supervisor'
import { MIGRATIONS } from './migrations'
import { openLocalStore } from './open'
import { withDatabase } from './with-database'

/** One run of the program, which solves some levels. Gives its notices. */
async function run(dataDir: string, ...lengths: number[]) {
  const { store, notices, close } = openLocalStore(dataDir)
  await solveCorridors(store, ...lengths)
  close()
  return notices
}

async function folderWith(...runs: number[][]) {
  const dataDir = scratchFolder()
  for (const lengths of runs) await run(dataDir, ...lengths)
  return dataDir
}

/** With level 1 solved, and too large to be checked whole when it is opened. */
async function largeFolder() {
  const dataDir = await folderWith([1])
  withDatabase(databaseFile(dataDir), (db) =>
    db.prepare("INSERT INTO settings (name, value) VALUES ('bulk', ?)").run(`"${' '.repeat(QUICKLY_CHECKED_BYTES)}"`),
  )
  return dataDir
}

const solvedIn = (file: string) =>
  contentsOf(file)
    .solutions.map(({ moves }) => moves as number)
    .sort((a, b) => a - b)

function spoilTable(file: string, table: string) {
  const [root, size] = withDatabase(file, (db) => [
    db.prepare<[string], number>('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table)!,
    db.pragma('page_size', { simple: true }) as number,
  ])
  writeFileSync(file, readFileSync(file).fill(0xa5, (root - 1) * size, root * size))
}

afterEach(() => void vi.useRealTimers())

test('commits are made to survive a power cut', () => {
  const db = connect(scratchFolder())
  const settings = ['journal_mode', 'synchronous', 'fullfsync'].map((name) => db.pragma(name, { simple: true }))
  db.close()
  expect(settings).toEqual(['wal', 2, 1])
})

describe('automatic backups', () => {
  test('end each run that wrote, and no other', async () => {
    const dataDir = await folderWith([1], [], [2], [])
    expect(listBackups(dataDir).map(({ file }) => solvedIn(file))).toEqual([[1, 2], [1]])
  })

  test('are made in a long run too, but only every half hour', () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const dataDir = scratchFolder()
    const supervisor = new DatabaseSupervisor(dataDir, (notice) => expect.unreachable(notice.code))
    const counts = [0, 10, 25].map((minutes) => {
      vi.advanceTimersByTime(minutes * 60_000)
      supervisor.call('settings', 'set', ['minutes', minutes])
      supervisor.backUpIfDue()
      return listBackups(dataDir).length
    })
    supervisor.close()
    expect(counts).toEqual([1, 1, 2])
  })

  test('thin out with age', () => {
    const twiceADay = Array.from({ length: 400 }, (_, age) => ({
      file: '',
      madeAt: new Date(Date.UTC(2030, 5, 20, 18 - 12 * age)),
      permanent: age === 399,
    }))
    const removed = surplus(twiceADay)
    const kept = twiceADay.filter((backup) => !removed.includes(backup))
    expect(kept.map(({ madeAt }) => madeAt.toISOString().slice(5, 13))).toEqual([
      ...['06-20T18', '06-20T06', '06-19T18', '06-18T18', '06-17T18'],
      ...['05-31T18', '04-30T18', '03-31T18', '12-03T06'],
    ])
  })
})

describe('a migration', () => {
  test('follows a backup that is kept for good', async () => {
    const dataDir = await folderWith([1])
    connect(dataDir, [...MIGRATIONS, 'DELETE FROM solutions']).close()
    const [backup] = listBackups(dataDir)
    expect(backup.permanent).toBe(true)
    expect([solvedIn(backup.file), solvedIn(databaseFile(dataDir))]).toEqual([[1], []])
  })

  test('that fails changes nothing', async () => {
    const dataDir = await folderWith([1])
    expect(() => connect(dataDir, [...MIGRATIONS, 'DELETE FROM solutions', 'nonsense'])).toThrow('syntax')
    expect(await run(dataDir)).toEqual([])
    expect(solvedIn(databaseFile(dataDir))).toEqual([1])
  })
})

test('a database from a newer release is refused untouched', async () => {
  const dataDir = await folderWith([1])
  withDatabase(databaseFile(dataDir), (db) => db.pragma('user_version = 999'))
  const state = () => [readdirSync(dataDir, { recursive: true }), readFileSync(databaseFile(dataDir), 'base64')]
  const before = state()
  expect(() => openLocalStore(dataDir)).toThrow(/newer release.*untouched/)
  expect(state()).toEqual(before)
})

describe('a damaged database', () => {
  test.each<[string, (file: string) => void]>([
    ['overwritten', (file) => writeFileSync(file, 'Not a database. '.repeat(500))],
    ['cut short', (file) => truncateSync(file, statSync(file).size / 2)],
    ['spoilt in its schema', (file) => writeFileSync(file, readFileSync(file).fill(7, 100, 4000))],
    ['spoilt in a table', (file) => spoilTable(file, 'solutions')],
  ])('%s is set aside as it is, and the newest backup restored', async (_, spoil) => {
    const dataDir = await folderWith([1], [2])
    spoil(databaseFile(dataDir))
    const spoilt = readFileSync(databaseFile(dataDir))

    expect(await run(dataDir, 3)).toEqual([expect.stringMatching(/was damaged\. The backup of .* has been restored/)])

    expect(solvedIn(databaseFile(dataDir))).toEqual([1, 2, 3])
    const [aside] = readdirSync(join(dataDir, 'damaged'))
    expect(readFileSync(join(dataDir, 'damaged', aside, 'quadrille.db')).equals(spoilt)).toBe(true)
    expect(await run(dataDir)).toEqual([])
  })

  test.each([rmSync, truncateSync])('is also one that is gone or empty', async (lose) => {
    const dataDir = await folderWith([1])
    lose(databaseFile(dataDir))
    expect(await run(dataDir)).toEqual([expect.stringMatching(/was missing.*restored/)])
    expect(solvedIn(databaseFile(dataDir))).toEqual([1])
  })

  test('is not replaced by a damaged backup', async () => {
    const dataDir = await folderWith([1], [2])
    spoilTable(listBackups(dataDir)[0].file, 'solutions')
    writeFileSync(databaseFile(dataDir), 'Not a database. '.repeat(500))
    await run(dataDir)
    expect(solvedIn(databaseFile(dataDir))).toEqual([1])
  })

  test('gives up the solutions that no backup has', async () => {
    const dataDir = await folderWith([1, 2])
    rmSync(backupFolder(dataDir), { recursive: true })
    spoilTable(databaseFile(dataDir), 'solutions_by_key')
    expect(await run(dataDir, 3)).toEqual([expect.stringMatching(/no good backup.*2 newer solutions were rescued/)])
    expect(solvedIn(databaseFile(dataDir))).toEqual([1, 2, 3])
  })

  test('is found by the backup, in a part that nothing else read', async () => {
    const dataDir = await largeFolder()
    spoilTable(databaseFile(dataDir), 'scores')
    expect(await run(dataDir, 2)).toEqual([expect.stringContaining('One newer solution was rescued')])
    expect(solvedIn(databaseFile(dataDir))).toEqual([1, 2])
  })

  test('is found by the reader of a garbled row', async () => {
    const dataDir = await largeFolder()
    withDatabase(databaseFile(dataDir), (db) => db.exec("INSERT INTO settings (name, value) VALUES ('theme', '{')"))
    const { store, notices, close } = openLocalStore(dataDir)
    expect(await store.settings.get('theme')).toBeUndefined()
    close()
    expect(notices).toEqual([expect.stringContaining('Not rescued from the damaged file: 1 setting.')])
  })

  // Windows does not rename a file that is open.
  test.skipIf(process.platform === 'win32')('is left by a program that had it open', async () => {
    const dataDir = await largeFolder()
    spoilTable(databaseFile(dataDir), 'scores')
    const app = openLocalStore(dataDir)
    await solveCorridors(app.store, 2)
    expect(await run(dataDir, 3)).toHaveLength(1)
    await solveCorridors(app.store, 4)
    app.close()
    expect(solvedIn(databaseFile(dataDir))).toEqual([1, 2, 3, 4])
  })
})

describe('where nothing can be written', () => {
  test('what was saved can still be read', async () => {
    const db = connectReadOnly(await folderWith([1, 2]))
    expect(db.prepare('SELECT count(*) FROM solutions').pluck().get()).toBe(2)
    expect(() => db.exec('DELETE FROM solutions')).toThrow('readonly')
  })

  test('it can be backed up elsewhere', async () => {
    const file = join(scratchFolder(), 'copy')
    archiveRepository(connectReadOnly(await folderWith([1, 2]))).backUpTo(file)
    expect(solvedIn(file)).toEqual([1, 2])
  })

  test('a file in place of the folder is named', () => {
    const file = scratchFile('data', '')
    expect(() => openLocalStore(file)).toThrow(`Cannot use ${file}: it is not a folder.`)
    expect(existsSync(file)).toBe(true)
  })
})
