import { describe, expect, test } from 'vitest'
import { memoryStore } from '../../../test/support/memory-store'
import { changedBackup, contents, mergeInto, mergeTwice, NOTHING } from '../../../test/support/merging'
import { atomsPlay, fillStore } from '../../../test/support/sample-data'
import { PlayOrder } from '../../session/play-order'
import type { Store } from '../store'

describe('a merge', () => {
  test('keeps every row of every table of both, and adds nothing the second time', async () => {
    const [ours, theirs] = [memoryStore(), memoryStore()]
    await fillStore(ours, 1)
    await fillStore(theirs, 2)
    const [ourRows, theirRows] = [await contents(ours), await contents(theirs)]

    expect(await mergeInto(ours, theirs)).toEqual({
      ...NOTHING,
      settings: 1,
      skins: 1,
      favourites: 1,
      tags: 1,
      levels: 1,
      packs: 1,
      solutions: 1,
      snapshots: 1,
      plays: 1,
      scores: 1,
      exercises: 1,
      boardSets: 1,
      engineScores: 1,
      puzzles: 1,
    })

    const merged = await contents(ours)
    for (const [table, rows] of Object.entries(theirRows)) {
      expect(rows, `fillStore must put a row in ${table}`).not.toEqual([])
      const placed = { packs: ['position'], plays: ['sequence', 'active_at'] }[table] ?? []
      const anywhere = Object.fromEntries(placed.map((column) => [column, expect.any(Number)]))
      expect(merged[table], `the merge must cover ${table}`).toEqual(
        [...ourRows[table], ...rows].map((row) => ({ ...row, ...anywhere })),
      )
    }
    expect(await mergeInto(ours, theirs)).toEqual(NOTHING)
    expect(await contents(ours)).toEqual(merged)
  })

  test('keeps both lines of a game that went on differently on each computer', async () => {
    const [ours, theirs] = [memoryStore(), memoryStore()]
    const here = atomsPlay(['0,0', '1,1'])
    await ours.plays.save('atoms', here, 0)
    await theirs.plays.save('atoms', atomsPlay(['0,0', '2,2'], here.record.uuid), 0)
    expect(await mergeInto(ours, theirs)).toMatchObject({ plays: 1 })
    expect(await mergeInto(ours, theirs)).toEqual(NOTHING)
    const lines = Map.groupBy((await contents(ours)).steps, ({ play }) => play).values()
    expect([...lines].map((steps) => steps.map(({ moves }) => moves).join(' '))).toEqual(['0,0 1,1', '0,0 2,2'])
  })

  test('brings the names of branches, which a save of the open game then keeps', async () => {
    const [ours, theirs] = [memoryStore(), memoryStore()]
    const { record, steps } = atomsPlay(['0,0', '1,1'])
    const open = { record: { ...record, branchNames: { 1: 'Ours' } }, steps }
    await ours.plays.save('atoms', open, 0)
    await theirs.plays.save('atoms', { record: { ...record, branchNames: { 1: 'Theirs', 2: 'New' } }, steps }, 0)
    await mergeTwice(ours, theirs)
    await ours.plays.save('atoms', open, 0)
    expect((await ours.plays.current('atoms')).record.branchNames).toEqual({ 1: 'Ours', 2: 'New' })
  })

  test("leaves this computer's settings as they are", async () => {
    const [ours, theirs] = [memoryStore(), memoryStore()]
    await ours.settings.set('theme', 'dark')
    await theirs.settings.set('theme', 'light')
    await mergeInto(ours, theirs)
    expect(await ours.settings.get('theme')).toBe('dark')
  })
})

describe('games in progress', () => {
  /** A store with these games, each given as its only move and when it was played. */
  async function withGames(...games: [string | undefined, number][]) {
    const store = memoryStore()
    for (const [move, startedAt] of games) {
      const { record, steps } = atomsPlay(move ? [move] : [])
      await store.plays.save('atoms', { record: { ...record, startedAt, sequence: startedAt }, steps }, 0)
    }
    const dated = memoryStore()
    await dated.archive.mergeFrom(await changedBackup(store, 'UPDATE plays SET active_at = started_at'))
    return dated
  }

  async function reachedByUndo(store: Store) {
    const order = new PlayOrder(await store.plays.entries('atoms'))
    const moves = []
    for (let uuid = (await store.plays.current('atoms')).record.uuid; uuid; uuid = order.neighbour(uuid, -1)) {
      moves.push((await store.plays.byUuid(uuid)).steps[0]?.moves[0])
    }
    return moves
  }

  test('the one played last opens, the other computer’s is next, and Undo reaches them all', async () => {
    const ours = await withGames(['3,3', 30], ['4,4', 40])
    await mergeTwice(ours, await withGames(['1,1', 10], ['2,2', 20]))
    expect(await reachedByUndo(ours)).toEqual(['4,4', '2,2', '3,3', '1,1'])
  })

  test('a board that was only looked at does not hide one that was begun', async () => {
    const ours = await withGames([undefined, 30])
    await mergeTwice(ours, await withGames(['1,1', 10]))
    expect(await reachedByUndo(ours)).toEqual(['1,1', undefined])
  })
})
