import { copyFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import Sqlite from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { memoryStore } from '../../test/support/memory-store'
import { contentsOf } from '../../test/support/sample-data'
import { scratchFolder } from '../../test/support/scratch'
import { positionKey } from '../jobs/tasks/position-key'
import { createSokobanServices } from '../sokoban-services/services'
import { databaseFile } from '../store/data-folder'
import { migrate } from '../store/migrate'
import { MIGRATIONS } from '../store/migrations'
import { openLocalStore } from '../store/open'
import type { Store } from '../store/store'
import { createServices } from './services'

/** Finds, as the app would, everything that scripts/make-format-fixture.ts put there. */
async function expectWhole(store: Store, format: number) {
  const services = createServices({ dataDir: '', store, workerFile: '', emit: () => {} })
  const { levelSessions, library, newGames, targets, close } = createSokobanServices(services)
  const pack = (await store.packs.list()).find(({ title }) => title === 'Fixture')!
  expect(pack).toMatchObject({ levels: 3, solved: 3, solvedByPlayer: 1 })

  const { bests } = await library.levels.get({ pack: pack.uuid, number: 1 })
  const recordings = await Promise.all(
    [bests.mine!, bests.any!].map(({ moves }) => library.solutions.recording(moves.id)),
  )
  expect(recordings.map(({ lurd }) => lurd)).toEqual(['RlrRRRRRRRRRR', 'RRRRRRRRRRR'])

  const { level, view } = await levelSessions.open()
  expect([level.title, view.state.ply]).toEqual(['Corridor 12', 3])
  expect(await library.snapshots.list(level)).toMatchObject([{ name: 'Three along', lurd: 'RRR' }])

  const games = await Promise.all(['samegame', 'gripple', 'atoms'].map((game) => newGames.preview(game)))
  expect(games).toMatchObject([{ ply: 3, status: 'won' }, { ply: 2 }, { ply: 1 }])
  for (const game of ['samegame', 'gripple', 'atoms']) expect(await services.lessons.entrance(game)).toBeUndefined()
  expect(await store.scores.list('samegame')).toMatchObject([{ result: 'won', moveCount: 3 }])
  const [{ uuid, params, score }] = await store.scores.list('samegame')
  expect((await targets.list('samegame', params, 1)).boards).toMatchObject([{ best: { uuid, score } }])
  expect(await store.skins.list()).toMatchObject([{ name: 'Icon' }])
  expect(await store.settings.get('theme')).toBe('dark')
  if (format >= 2) {
    const [key] = (await services.practice.queue.overview()).due
    expect(await services.practice.open(key)).toMatchObject({ view: { header: { game: 'gripple' } } })
    expect(positionKey((await store.exercises.get(key)).position)).toBe(key)
  }
  if (format >= 3) {
    const { key } = await library.levels.get({ pack: pack.uuid, number: 1 })
    expect(pack.group).toBe('Corridors')
    expect(await store.marks.get(key)).toEqual({ favourite: true, tags: ['straight'] })
    expect((await store.exports.improved([key], 'mine')).flat()).toEqual([])
    const daily = await services.puzzles.open('daily:gripple:2026-01-05')
    expect(daily.best).toMatchObject({ medal: 'gold' })
  }
  await close()
}

test('format 2 keeps the marks of help by board, and corrects the score of a lost Atoms game', () => {
  const db = new Sqlite(':memory:')
  migrate(db, MIGRATIONS.slice(0, 1))
  db.exec(`
    INSERT INTO scores VALUES ('a', 'p', 'atoms', '8x8p2', '8x8p2', '{}', '0,0', 'lost', 40, 2, 0, 1, 1),
      ('b', 'q', 'gripple', '', 'RRYYRBRYBGYGBBGG', '{}', '5-', 'won', 1, NULL, 0, 1, 2)`)
  migrate(db)
  expect(db.prepare('SELECT score FROM scores ORDER BY uuid').pluck().all()).toEqual([0, 1])
  expect(db.prepare('SELECT game, board FROM helped_boards').all()).toEqual([
    { game: 'gripple', board: 'rryyrbrybgygbbgg' },
  ])
})

describe.each(MIGRATIONS.map((_, index) => index + 1))('a full database of format %i', (format) => {
  const fixture = fileURLToPath(new URL(`../../test/fixtures/formats/${format}.db`, import.meta.url))

  test('opens whole', async () => {
    const dataDir = scratchFolder()
    copyFileSync(fixture, databaseFile(dataDir))
    for (const [table, rows] of Object.entries(contentsOf(databaseFile(dataDir)))) expect(rows, table).not.toEqual([])
    const { store, notices, close } = openLocalStore(dataDir)
    await expectWhole(store, format)
    close()
    expect(notices).toEqual([])
  })

  test('merges whole', async () => {
    const store = memoryStore()
    await store.archive.mergeFrom(fixture)
    await expectWhole(store, format)
  })
})
