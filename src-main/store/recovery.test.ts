import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { inlineJobs } from '../../test/support/inline-jobs'
import { contentsOf, corridorPack, fillStore, solveCorridors } from '../../test/support/sample-data'
import { scratchFolder } from '../../test/support/scratch'
import { Random } from '../games/lib/random'
import { importPacks } from '../sokoban-services/library/import'
import { backupFolder } from './backup-files'
import { connect, connectReadOnly } from './connect'
import { databaseFile } from './data-folder'
import { PAGE_BYTES } from './header'
import { checkIntegrity } from './integrity'
import { MIGRATIONS } from './migrations'
import { openLocalStore } from './open'
import { schemasOf } from './schema'
import { withDatabase } from './with-database'

type Rows = ReturnType<typeof contentsOf>

const FORMATS = new URL('../../test/fixtures/formats/', import.meta.url)
const LEVELS = 80
let original: string
let whole: Rows

beforeAll(async () => {
  original = scratchFolder()
  const { store, close } = openLocalStore(original)
  await fillStore(store, 1)
  const lengths = Array.from({ length: LEVELS }, (_, index) => index + 3)
  await importPacks(store, inlineJobs(), { text: corridorPack('Lanes', lengths) })
  await store.settings.set('longer than a page', 'Overflow. '.repeat(1000))
  close()
  whole = sortedRows(databaseFile(original))
})

function sortedRows(file: string): Rows {
  const byText = (one: object, other: object) => (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1)
  const contents = contentsOf(file)
  // Every merge leaves this mark, and salvaging ends with one.
  contents.settings = contents.settings.filter(({ name }) => name !== 'lastMerge')
  return Object.fromEntries(Object.entries(contents).map(([table, rows]) => [table, rows.sort(byText)]))
}

/** Opens a spoilt copy of the original, which must then be sound and take a write. */
async function afterDamage(spoil: (file: string) => unknown, { backup = false } = {}) {
  const dataDir = scratchFolder()
  const file = databaseFile(dataDir)
  for (const suffix of ['', '.header']) copyFileSync(databaseFile(original) + suffix, file + suffix)
  if (backup) cpSync(backupFolder(original), backupFolder(dataDir), { recursive: true })
  await spoil(file)
  const { store, notices, close } = openLocalStore(dataDir)
  await store.settings.set('probe', 1)
  await store.settings.set('probe', undefined)
  close()
  withDatabase(file, checkIntegrity)
  const result = { rows: sortedRows(file), notice: notices.join('\n'), names: readdirSync(dataDir) }
  rmSync(dataDir, { recursive: true })
  return result
}

const bytes = (change: (image: Buffer) => Buffer) => (file: string) => writeFileSync(file, change(readFileSync(file)))
const sql = (statements: string) => (file: string) =>
  withDatabase(file, (db) => db.unsafeMode().exec(`PRAGMA foreign_keys = OFF; ${statements}`))
const fillPage = (page: number, value: number) =>
  bytes((image) => image.fill(value, (page - 1) * PAGE_BYTES, page * PAGE_BYTES))
const query = (text: string) => withDatabase(databaseFile(original), (db) => db.prepare<[], number>(text).pluck().all())

describe('without a backup', () => {
  test('no bad byte in the header costs a row', async () => {
    const random = new Random('header')
    for (let at = 0; at < 100; at++) {
      const flipped = 1 + random.below(255)
      const { rows } = await afterDamage(bytes((image) => image.fill(image[at] ^ flipped, at, at + 1)))
      expect(rows, `byte ${at} ^ ${flipped}`).toEqual(whole)
    }
  })

  test.each<[string, (file: string) => unknown]>([
    ['the whole header', bytes((image) => image.fill(0xff, 0, 100))],
    ['the version, to the next,', bytes((image) => image.fill(MIGRATIONS.length + 1, 63, 64))],
    ['the first page', fillPage(1, 0)],
    ['an index', sql('DROP INDEX levels_by_key')],
    [
      'the name of a column',
      bytes((image) => image.fill('x', image.indexOf('lurd TEXT'), image.indexOf('lurd TEXT') + 1)),
    ],
    [
      'the root of a table',
      (file) => fillPage(query("SELECT rootpage FROM sqlite_schema WHERE name = 'solutions'")[0], 0)(file),
    ],
    ...[0, -1, 256 + MIGRATIONS.length, 2 ** 24].map((version): [string, (file: string) => unknown] => [
      `the version, to ${version},`,
      sql(`PRAGMA user_version = ${version}`),
    ]),
  ])('damage to %s costs no row', async (_, spoil) => {
    const { rows, notice, names } = await afterDamage(spoil)
    expect(notice).toMatch(/^Your saved data was damaged/)
    expect(notice).not.toContain('Not rescued')
    expect(rows).toEqual(whole)
    expect(names.sort()).toEqual(['backups', 'damaged', 'quadrille.db', 'quadrille.db.header', 'recovery.lock'])
  })

  test('a bad page costs only its own rows, and the notice counts them', async () => {
    const leaf = "FROM dbstat WHERE name = 'solutions' AND pagetype = 'leaf' LIMIT 1 OFFSET 1"
    const [[page], [cells]] = [query(`SELECT pageno ${leaf}`), query(`SELECT ncell ${leaf}`)]
    const { rows, notice } = await afterDamage(fillPage(page, 0xa5))
    expect(rows.solutions).toHaveLength(whole.solutions.length - cells)
    expect(notice).toContain(`Not rescued from the damaged file: ${cells} solutions.`)
  })

  test('no bad page or lost end makes up a row, or loses a solution in silence', async () => {
    const random = new Random('pages')
    const [pages] = query('PRAGMA page_count')
    const cuts = [1, 100, PAGE_BYTES, ...Array.from({ length: 10 }, () => 1 + random.below(pages * PAGE_BYTES - 1))]
    const damages = [
      ...Array.from({ length: pages }, (_, index) => fillPage(index + 1, random.below(2) * random.below(256))),
      ...cuts.map((cut) => bytes((image) => image.subarray(0, -cut))),
    ]
    for (const [index, spoil] of damages.entries()) {
      const { rows, notice } = await afterDamage(spoil)
      expect(whole.solutions, `damage ${index}`).toEqual(expect.arrayContaining(rows.solutions))
      if (index < pages + 3) expect(rows.solutions.length, `damage ${index}`).toBeGreaterThan(LEVELS / 2)
      if (rows.solutions.length < whole.solutions.length) {
        expect(notice, `damage ${index}`).toMatch(/rescued[^.]*: [^.]*solution|Nothing could be read/)
      }
    }
  })

  test.each([
    ['DROP TABLE scores', 'Perhaps not all rescued: scores.'],
    ['DROP TABLE steps', 'Not rescued from the damaged file: 1 game in progress.'],
    ['DROP TABLE packs', 'Perhaps not all rescued: pack titles.'],
    ['ALTER TABLE solutions DROP COLUMN notes', 'solutions were rescued.'],
    ["UPDATE settings SET value = '{' WHERE name = 'setting 1'", 'Not rescued from the damaged file: 1 setting.'],
  ])('%s leaves the levels and solutions', async (statement, told) => {
    const { rows, notice } = await afterDamage(sql(statement))
    expect([rows.levels, rows.solutions]).toEqual([whole.levels, whole.solutions])
    expect(notice).toContain(told)
  })

  test('what was removed on purpose stays removed', async () => {
    const { rows } = await afterDamage((file) => {
      sql('DELETE FROM solutions WHERE moves > 5')(file)
      bytes((image) => image.fill(0, 100, PAGE_BYTES))(file)
    })
    expect(rows.solutions.map(({ moves }) => moves).sort()).toEqual([2, 3, 4, 5])
  })

  test.each(readdirSync(FORMATS))('the format in %s is salvaged whole', async (name) => {
    const fixture = readFileSync(new URL(name, FORMATS))
    const sound = await afterDamage(bytes(() => fixture))
    const { rows } = await afterDamage(bytes(() => Buffer.from(fixture).fill(0, 0, 100)))
    // A merge numbers the packs afresh.
    const unplaced = ({ packs, ...rest }: Rows) => [packs.map((pack) => ({ ...pack, position: 0 })), rest]
    expect(unplaced(rows)).toEqual(unplaced(sound.rows))
  })
})

describe('with a backup', () => {
  test('the loss of any table costs no row', async () => {
    for (const table of schemasOf(MIGRATIONS)[MIGRATIONS.length].tables.keys()) {
      const { rows, notice } = await afterDamage(sql(`DROP TABLE ${table}`), { backup: true })
      expect(notice, table).toContain('has been restored')
      expect(rows, table).toEqual(whole)
    }
  })

  test('scattered bad bytes never stop the program', async () => {
    const random = new Random('bytes')
    for (let round = 0; round < 30; round++) {
      const scatter = (image: Buffer) => {
        for (let count = 0; count < 100; count++) image[100 + random.below(image.length - 100)] = random.below(256)
        return image
      }
      const { rows, notice } = await afterDamage(bytes(scatter), { backup: true })
      expect(notice, `round ${round}`).toContain('has been restored')
      expect(rows.solutions.length, `round ${round}`).toBeGreaterThanOrEqual(whole.solutions.length)
    }
  })

  test('settings that are newer than it are kept', async () => {
    const change = sql("UPDATE settings SET value = '2' WHERE name = 'setting 1'; DROP INDEX levels_by_key")
    const { rows } = await afterDamage(change, { backup: true })
    expect(rows.settings).toContainEqual({ name: 'setting 1', value: '2' })
  })
})

test.each([
  `PRAGMA user_version = ${MIGRATIONS.length + 1}`,
  'PRAGMA user_version = 85',
  'PRAGMA user_version = 85; CREATE TABLE medals (name TEXT)',
  'PRAGMA user_version = 85; DROP TABLE skins',
  "PRAGMA user_version = 85; PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = sql || ' NOVEL' WHERE name = 'skins'",
])('%s is a newer release, not damage', async (statements) => {
  await expect(afterDamage(sql(statements), { backup: true })).rejects.toThrow('newer release')
})

describe('commits that are only in the write-ahead log', () => {
  /** The files as a kill would leave them, after two levels were solved. */
  async function killed() {
    const [live, dataDir] = [scratchFolder(), scratchFolder()]
    connect(live).close()
    const { store, close } = openLocalStore(live)
    await solveCorridors(store, 1, 2)
    for (const name of ['quadrille.db', 'quadrille.db-wal']) copyFileSync(join(live, name), join(dataDir, name))
    close()
    return dataDir
  }

  const solvedReadOnly = (dataDir: string) =>
    connectReadOnly(dataDir).prepare('SELECT moves FROM solutions ORDER BY moves').pluck().all()

  test('are seen by a read-only open, except a torn one', async () => {
    const dataDir = await killed()
    expect(solvedReadOnly(dataDir)).toEqual([1, 2])
    bytes((log) => log.fill(0x55, log.length - 9))(`${databaseFile(dataDir)}-wal`)
    expect(solvedReadOnly(dataDir)).toEqual([1])
  })

  test.each([
    ['a bad header', (image: Buffer) => image.fill(0, 0, 20)],
    ['a lost page', (image: Buffer) => image.subarray(0, -PAGE_BYTES)],
  ])('survive %s', async (_, change) => {
    const dataDir = await killed()
    bytes(change)(databaseFile(dataDir))
    openLocalStore(dataDir).close()
    expect(contentsOf(databaseFile(dataDir)).solutions).toHaveLength(2)
  })
})
