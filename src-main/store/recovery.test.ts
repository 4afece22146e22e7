import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bytes, fillPage, sampleToDamage, sql, type Rows } from '../../test/support/damage'
import { contentsOf, solveCorridors } from '../../test/support/sample-data'
import { scratchFolder } from '../../test/support/scratch'
import { Random } from '../games/lib/random'
import { connect, connectReadOnly } from './connect'
import { databaseFile } from './data-folder'
import { PAGE_BYTES } from './header'
import { MIGRATIONS } from './migrations'
import { openLocalStore } from './open'
import { schemasOf } from './schema'

const FORMATS = new URL('../../test/fixtures/formats/', import.meta.url)
const { whole, afterDamage, query } = await sampleToDamage()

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
