import { describe, expect, test, vi } from 'vitest'
import { gameNamed } from '../games/registry'
import { inlineJobs } from '../../test/support/inline-jobs'
import { keepScores } from './scores'
import { memoryStore } from '../../test/support/memory-store'
import { listBranches } from './branches'
import { Dealer } from './new-games'
import { Tables } from './sessions'

const sokoban = gameNamed('sokoban')
const LEVEL = '########|#      #|#@ $  .#|########'
const ONE_TURN_FROM_WON = 'RRYYRBRYBGYGBBGG'

function open(store = memoryStore()) {
  const tables = new Tables(store)
  keepScores(tables, store, { saved() {}, failed: (error) => expect.fail(String(error)) })
  return {
    store,
    tables,
    dealer: new Dealer(tables, inlineJobs(), store),
    level: () => tables.openLevel(sokoban, LEVEL, {}, { name: 'level' }),
  }
}

describe('a level', () => {
  test('Restart keeps the moves for Redo, and a fresh Undo jumps back, but a held one does not', async () => {
    const table = await open().level()
    for (const move of 'rrr') table.move([move])
    table.restart()
    await table.undo('step', true)
    expect(table.play.ply).toBe(0)
    await table.undo('step')
    expect(table.play.ply).toBe(3)
    table.restart()
    table.redo('step')
    expect(table.play.moves).toEqual(['r'])
  })

  test.each([
    ['step', 0],
    ['effort', 2],
    ['move', 3],
  ])('Undo by %s takes a gesture back to move %i', async (stride, ply) => {
    const table = await open().level()
    table.move([...'rrru'])
    await table.undo(stride)
    expect(table.play.ply).toBe(ply)
  })

  test('an illegal move changes nothing', async () => {
    const table = await open().level()
    expect(() => table.move([...'rd'])).toThrow(/wall/)
    expect([table.play.ply, table.play.history.steps]).toEqual([0, []])
  })

  test('reopens where it was left, with its branches; a finished one at its start', async () => {
    const first = open()
    const table = await first.level()
    table.move(['u'])
    await table.undo('step')
    table.move([...'rrr'])
    await first.tables.autosave.flush()

    const second = open(first.store)
    const again = await second.level()
    expect(again.play.moves.join('')).toBe('rrr')
    expect(listBranches(again.play).map(({ length, current }) => [length, current])).toEqual([
      [1, false],
      [3, true],
    ])
    again.move(['r'])
    await second.tables.autosave.flush()
    expect((await open(first.store).level()).view().state).toMatchObject({ ply: 0, length: 4, canRedo: true })
  })

  test('a failed save is reported once, and nothing is lost when the disk recovers', async () => {
    const store = memoryStore()
    const save = vi
      .fn(store.plays.save)
      .mockRejectedValueOnce(new Error('full'))
      .mockRejectedValueOnce(new Error('full'))
    const { tables, level } = open({ plays: { current: store.plays.current, entries: store.plays.entries, save } })
    const failures = vi.fn()
    tables.on('saveFailure', failures)
    const table = await level()
    for (const move of 'rru') {
      table.move([move])
      await tables.autosave.flush()
    }
    expect(failures).toHaveBeenCalledOnce()
    expect((await open(store).level()).play.moves.join('')).toBe('rru')
  })

  test('seeking in a long recording agrees with replaying it', () => {
    const moves = [...'urrrllld'.repeat(5000)]
    const { play } = open().tables.openRecording(sokoban, LEVEL, {}, moves)
    for (const ply of [39_999, 3, 20_001, 0, 777]) {
      play.seek(ply)
      expect(play.state).toEqual(sokoban.apply(sokoban.start(LEVEL, {}), moves.slice(0, ply)))
    }
  })
})

describe('a dealt game', () => {
  test('New can be undone and redone, also after a restart of the app, but not by a held Undo', async () => {
    const first = open()
    const table = await first.dealer.resume('gripple')
    await first.dealer.enter(table, ONE_TURN_FROM_WON)
    table.move(['1+'])
    await first.dealer.deal(table, {})
    const fresh = table.play.record.id
    await first.tables.autosave.flush()

    const again = await open(first.store).dealer.resume('gripple')
    await again.undo('step', true)
    expect(again.play.record.id).toBe(fresh)
    await again.undo('step')
    expect([again.play.record.id, again.play.moves]).toEqual([ONE_TURN_FROM_WON, ['1+']])
    await again.redo('step')
    expect(again.play.record.id).toBe(fresh)
  })

  test('Undo steps into the game before New, and Redo brings the newer one back with its moves', async () => {
    const first = open()
    const table = await first.dealer.resume('gripple')
    for (const move of ['1+', '2+']) table.move([move])
    await first.dealer.deal(table, {})
    for (const move of ['3+', '4+', '5+']) table.move([move])
    for (let press = 0; press < 5; press++) await table.undo('step')
    expect([table.play.moves, table.view().state.laterGames]).toEqual([['1+'], 1])
    await first.tables.flush()

    const again = await open(first.store).dealer.resume('gripple')
    for (let press = 0; press < 5; press++) await again.redo('step')
    expect([again.play.moves, again.view().state]).toMatchObject([
      ['3+', '4+', '5+'],
      { laterGames: 0, canRedo: false },
    ])
  })

  test('an ending is scored once, marked for undo, and replaces the mark of abandonment', async () => {
    const { store, dealer } = open()
    const table = await dealer.resume('gripple')
    await dealer.enter(table, ONE_TURN_FROM_WON)
    table.move(['1+'])
    await dealer.deal(table, {})
    expect(await store.scores.list('gripple')).toMatchObject([{ result: 'abandoned' }])
    await table.undo('step')
    await table.undo('step')
    table.move(['5-'])
    await table.undo('step')
    table.redo('step')
    expect(await store.scores.list('gripple')).toMatchObject([{ result: 'won', score: 1, undone: true, helped: false }])
  })

  test('a seed deals the same board twice, and a bad ID names its fault', async () => {
    const { dealer } = open()
    const table = await dealer.resume('samegame')
    await dealer.enter(table, '6x6c3s2#owl')
    const { id } = table.play.record
    await dealer.enter(table, '#owl')
    expect(table.play.record.id).toBe(id)
    await expect(dealer.enter(table, '3x2c2s2:1,1,2')).rejects.toThrow(/6/)
  })

  test("Undo goes back to the person's last turn", async () => {
    const { dealer } = open()
    const table = await dealer.resume('atoms')
    await dealer.deal(table, {
      setup: {
        seats: [
          { name: 'One', strength: 0 },
          { name: 'Two', strength: 1 },
        ],
      },
    })
    table.move(['0,0'])
    expect(() => table.move(['3,3'])).toThrow(/computer/)
    table.move(['3,3'], 'computer')
    await table.undo('step')
    expect(table.play.ply).toBe(0)
  })

  test('a save file keeps the whole history, and a tampered one is refused by name', async () => {
    const { dealer } = open()
    const table = await dealer.resume('gripple')
    table.move(['1+'])
    await table.undo('step')
    table.move(['2-'])
    table.move(['3-'])
    await table.undo('step')
    const { steps } = table.play.history
    const bytes = dealer.saveFile(table)
    await dealer.deal(table, {})
    await dealer.loadFile(table, bytes)
    expect([table.play.history.steps, table.play.moves]).toEqual([steps, ['2-']])

    const altered = (from, to) => dealer.loadFile(table, Buffer.from(Buffer.from(bytes).toString().replace(from, to)))
    await expect(altered('"1+"', '"9+"')).rejects.toThrow(/9\+/)
    await expect(altered('"parent":2', '"parent":7')).rejects.toThrow(/step 3/)
    await expect(altered('"version":1', '"version":2')).rejects.toThrow(/newer/)
    await expect(altered(/.{9}\n$/, '')).rejects.toThrow(/cut short/)
  })
})
