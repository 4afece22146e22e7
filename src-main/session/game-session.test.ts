import { describe, expect, test, vi } from 'vitest'
import { inlineJobs } from '../../test/support/inline-jobs'
import { memoryStore } from '../../test/support/memory-store'
import { gameNamed } from '../games/registry'
import { listBranches } from './branches'
import { NewGames } from './new-games'
import { keepScores } from './scores'
import { Sessions } from './sessions'

const sokoban = gameNamed('sokoban')
const LEVEL = '########|#      #|#@ $  .#|########'
const ONE_TURN_FROM_WON = 'RRYYRBRYBGYGBBGG'

function open(store = memoryStore()) {
  const sessions = new Sessions(store)
  keepScores(sessions, store, { saved() {}, failed: (error) => expect.fail(String(error)) })
  return {
    store,
    sessions,
    newGames: new NewGames(sessions, inlineJobs(), store),
    level: () => sessions.openLevel(sokoban, LEVEL, {}, { name: 'level' }),
  }
}

describe('a level', () => {
  test('Restart keeps the moves for Redo, and a fresh Undo jumps back, but a held one does not', async () => {
    const session = await open().level()
    for (const move of 'rrr') session.move([move])
    session.restart()
    await session.undo('step', true)
    expect(session.timeline.ply).toBe(0)
    await session.undo('step')
    expect(session.timeline.ply).toBe(3)
    session.restart()
    session.redo('step')
    expect(session.timeline.moves).toEqual(['r'])
  })

  test.each([
    ['step', 0],
    ['effort', 2],
    ['move', 3],
  ])('Undo by %s takes a gesture back to move %i', async (stride, ply) => {
    const session = await open().level()
    session.move([...'rrru'])
    await session.undo(stride)
    expect(session.timeline.ply).toBe(ply)
  })

  test('an illegal move changes nothing', async () => {
    const session = await open().level()
    expect(() => session.move([...'rd'])).toThrow(/wall/)
    expect([session.timeline.ply, session.timeline.history.steps]).toEqual([0, []])
  })

  test('reopens where it was left, with its branches; a finished one at its start', async () => {
    const first = open()
    const session = await first.level()
    session.move(['u'])
    await session.undo('step')
    session.move([...'rrr'])
    await first.sessions.autosave.flush()

    const second = open(first.store)
    const again = await second.level()
    expect(again.timeline.moves.join('')).toBe('rrr')
    expect((await listBranches(again.timeline)).map(({ length, current }) => [length, current])).toEqual([
      [1, false],
      [3, true],
    ])
    again.move(['r'])
    await second.sessions.autosave.flush()
    expect((await open(first.store).level()).view().state).toMatchObject({ ply: 0, length: 4, canRedo: true })
  })

  test('a failed save is reported once, and nothing is lost when the disk recovers', async () => {
    const store = memoryStore()
    const save = vi
      .fn(store.plays.save)
      .mockRejectedValueOnce(new Error('full'))
      .mockRejectedValueOnce(new Error('full'))
    const { sessions, level } = open({ plays: { current: store.plays.current, entries: store.plays.entries, save } })
    const failures = vi.fn()
    sessions.on('saveFailure', failures)
    const session = await level()
    for (const move of 'rru') {
      session.move([move])
      await sessions.autosave.flush()
    }
    expect(failures).toHaveBeenCalledOnce()
    expect((await open(store).level()).timeline.moves.join('')).toBe('rru')
  })

  test('seeking in a long recording agrees with replaying it', async () => {
    const moves = [...'urrrllld'.repeat(5000)]
    const { timeline } = await open().sessions.openRecording(sokoban, LEVEL, {}, moves)
    for (const ply of [39_999, 3, 20_001, 0, 777]) {
      timeline.seek(ply)
      expect(timeline.state).toEqual(sokoban.apply(sokoban.start(LEVEL, {}), moves.slice(0, ply)))
    }
  })
})

describe('a generated game', () => {
  test('New can be undone and redone, also after a restart of the app, but not by a held Undo', async () => {
    const first = open()
    const session = await first.newGames.resume('gripple')
    await first.newGames.enter(session, ONE_TURN_FROM_WON)
    session.move(['1+'])
    await first.newGames.generate(session, {})
    const fresh = session.timeline.record.id
    await first.sessions.autosave.flush()

    const again = await open(first.store).newGames.resume('gripple')
    await again.undo('step', true)
    expect(again.timeline.record.id).toBe(fresh)
    await again.undo('step')
    expect([again.timeline.record.id, again.timeline.moves]).toEqual([ONE_TURN_FROM_WON, ['1+']])
    await again.redo('step')
    expect(again.timeline.record.id).toBe(fresh)
  })

  test('Undo steps into the game before New, and Redo brings the newer one back with its moves', async () => {
    const first = open()
    const session = await first.newGames.resume('gripple')
    for (const move of ['1+', '2+']) session.move([move])
    await first.newGames.generate(session, {})
    for (const move of ['3+', '4+', '5+']) session.move([move])
    for (let press = 0; press < 5; press++) await session.undo('step')
    expect([session.timeline.moves, session.view().state.laterGames]).toEqual([['1+'], 1])
    await first.sessions.flush()

    const again = await open(first.store).newGames.resume('gripple')
    for (let press = 0; press < 5; press++) await again.redo('step')
    expect([again.timeline.moves, again.view().state]).toMatchObject([
      ['3+', '4+', '5+'],
      { laterGames: 0, canRedo: false },
    ])
  })

  test('an ending is scored once, marked for undo, and replaces the mark of abandonment', async () => {
    const { store, newGames } = open()
    const session = await newGames.resume('gripple')
    await newGames.enter(session, ONE_TURN_FROM_WON)
    session.move(['1+'])
    await newGames.generate(session, {})
    expect(await store.scores.list('gripple')).toMatchObject([{ result: 'abandoned' }])
    await session.undo('step')
    await session.undo('step')
    session.move(['5-'])
    await session.undo('step')
    session.redo('step')
    expect(await store.scores.list('gripple')).toMatchObject([{ result: 'won', score: 1, undone: true, helped: false }])
  })

  test('a seed generates the same board twice, and a bad ID names its fault', async () => {
    const { newGames } = open()
    const session = await newGames.resume('samegame')
    await newGames.enter(session, '6x6c3s2#owl')
    const { id } = session.timeline.record
    await newGames.enter(session, '#owl')
    expect(session.timeline.record.id).toBe(id)
    await expect(newGames.enter(session, '3x2c2s2:1,1,2')).rejects.toThrow(/6/)
  })

  test("Undo goes back to the person's last turn", async () => {
    const { newGames } = open()
    const session = await newGames.resume('atoms')
    await newGames.generate(session, {
      setup: {
        seats: [
          { name: 'One', strength: 0 },
          { name: 'Two', strength: 1 },
        ],
      },
    })
    session.move(['0,0'])
    expect(() => session.move(['3,3'])).toThrow(/computer/)
    session.move(['3,3'], 'computer')
    await session.undo('step')
    expect(session.timeline.ply).toBe(0)
  })

  test('a save file keeps the whole history, and a tampered one is refused by name', async () => {
    const { newGames } = open()
    const session = await newGames.resume('gripple')
    session.move(['1+'])
    await session.undo('step')
    session.move(['2-'])
    session.move(['3-'])
    await session.undo('step')
    const { steps } = session.timeline.history
    session.nameBranch(2, ' Plan B ')
    const bytes = newGames.saveFile(session)
    await newGames.generate(session, {})
    await newGames.loadFile(session, bytes)
    expect([session.timeline.history.steps, session.timeline.moves]).toEqual([steps, ['2-']])
    expect(session.timeline.record.branchNames).toEqual({ 2: 'Plan B' })

    const altered = (from, to) =>
      newGames.loadFile(session, Buffer.from(Buffer.from(bytes).toString().replace(from, to)))
    await expect(altered('"1+"', '"9+"')).rejects.toThrow(/9\+/)
    await expect(altered('"parent":2', '"parent":7')).rejects.toThrow(/step 3/)
    await expect(altered('"version":1', '"version":2')).rejects.toThrow(/newer/)
    await expect(altered(/.{9}\n$/, '')).rejects.toThrow(/cut short/)
  })
})
