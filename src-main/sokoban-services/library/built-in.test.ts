import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { memoryStore } from '../../../test/support/memory-store'
import { scratchFolder } from '../../../test/support/scratch'
import { SHIPPED_FILES } from '../../../test/support/shipped-packs'
import { createServices } from '../../app/services'
import { databaseFile } from '../../store/data-folder'
import { openLocalStore } from '../../store/open'
import type { Store } from '../../store/store'
import { withDatabase } from '../../store/with-database'
import { createSokobanServices } from '../services'
import { installBuiltInPacks } from './built-in'

const COURSE = SHIPPED_FILES.map((file) => `built-in:${file.slice('NN-'.length, -'.sok'.length)}`)

/** The first release's store, left at "Lighthouse", which was level 49 of 50 in its third pack. */
function oldStoreIn(folder: string, change = ''): string {
  const file = databaseFile(folder)
  copyFileSync(join('test', 'fixtures', 'formats', '1.db'), file)
  withDatabase(file, (db) =>
    db.exec(`
      INSERT OR REPLACE INTO settings (name, value) VALUES
        ('sokoban.lastLevel', '{"place":{"pack":"built-in:medium","number":49}}'),
        ('sokoban.libraryPack', '"built-in:medium"');
      UPDATE plays SET active_at = ${Date.now()};
      ${change}`),
  )
  return file
}

async function launch(store: Store) {
  const services = createSokobanServices(createServices({ dataDir: '', store, workerFile: '', emit: () => {} }))
  const { level } = await services.levelSessions.open()
  await services.close()
  const packs = (await store.packs.headers()).map(({ uuid, kind }) => (kind === 'built-in' ? uuid : kind))
  return { level, packs, builtIn: packs.filter((name) => name.startsWith('built-in:')) }
}

async function upgraded(change?: string) {
  const folder = scratchFolder()
  oldStoreIn(folder, change)
  const { store, close } = openLocalStore(folder)
  const found = { ...(await launch(store)), libraryPack: await store.settings.get('sokoban.libraryPack') }
  close()
  return found
}

describe('a store of the first release', () => {
  test('gets the course in place of its packs, and opens the same room', async () => {
    const { level, packs, libraryPack } = await upgraded()
    expect(packs.slice(0, COURSE.length + 1)).toEqual([...COURSE, 'imported'])
    expect(packs.slice(COURSE.length).join()).not.toContain('built-in')
    expect([level.title, level.place?.pack, libraryPack]).toEqual([
      'Lighthouse',
      'built-in:harbour-lights',
      'built-in:harbour-lights',
    ])
  })

  test("keeps the player's order", async () => {
    const { packs } = await upgraded(`
      UPDATE packs SET position = -2 WHERE uuid = 'built-in:hard';
      UPDATE packs SET position = -1 WHERE title = 'Fixture'`)
    const landmarks = ['built-in:mirror-lake', 'built-in:high-peaks', 'imported', 'built-in:first-steps']
    expect(packs.filter((name) => landmarks.includes(name))).toEqual(landmarks)
  })

  test('keeps the solutions of levels that have moved', async () => {
    const { level } = await upgraded(`
      INSERT INTO rooms SELECT key, orientation, '', number, title, author, board FROM levels WHERE title = 'Lighthouse';
      INSERT INTO solutions (id, key, moves, pushes, origin, mine, created_at, title, notes, lurd)
      SELECT 'a', key, 3, 2, 'played', 1, 0, '', '', 'rRR' FROM rooms WHERE title = 'Lighthouse'`)
    expect(level.bests.mine?.moves).toMatchObject({ moves: 3, pushes: 2, boxLines: 1 })
  })

  test('still opens a last level that is no longer shipped', async () => {
    const { level } = await upgraded(
      "UPDATE levels SET key = 'gone', board = '#####' || char(10) || '#@$.#' || char(10) || '#####' WHERE title = 'Lighthouse'",
    )
    expect([level.rows, level.place]).toEqual([['#####', '#@$.#', '#####'], undefined])
  })

  test.each([true, false])('merges without its packs, into a store that has been opened: %s', async (isOpened) => {
    const store = memoryStore()
    if (isOpened) await installBuiltInPacks(store)
    await store.archive.mergeFrom(oldStoreIn(scratchFolder()))
    const { level, builtIn } = await launch(store)
    expect(builtIn).toEqual(COURSE)
    expect([level.title, level.place?.pack]).toEqual(['Lighthouse', 'built-in:harbour-lights'])
  })
})

test('a later launch installs nothing', async () => {
  const store = memoryStore()
  await installBuiltInPacks(store)
  const install = vi.fn()
  await installBuiltInPacks({ settings: store.settings, builtIn: { install } } as unknown as Store)
  expect(install).not.toHaveBeenCalled()
})
