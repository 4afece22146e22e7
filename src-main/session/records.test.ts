import { describe, expect, test, vi } from 'vitest'
import { gameNamed } from '../games/registry'
import { inlineJobs } from '../../test/support/inline-jobs'
import { keepScores } from './scores'
import { memoryStore } from '../../test/support/memory-store'
import { Coach } from '../coach/coach'
import { Dealer } from './new-games'
import { Tables } from './sessions'

const PAR_1 = 'RRYYRBRYBGYGBBGG'
const person = { name: 'Ada', strength: 0 }
const computer = { name: 'Novice', strength: 1 }

async function open(game, store = memoryStore()) {
  const tables = new Tables(store)
  const jobs = inlineJobs()
  const dealer = new Dealer(tables, jobs, store)
  keepScores(tables, store, { saved() {}, failed() {} })
  const table = await (game === 'sokoban'
    ? tables.openLevel(gameNamed(game), '#######|#@ $ .#|#######', {}, { name: 'level' })
    : dealer.resume(game))
  return { store, tables, dealer, table, coach: new Coach(tables, jobs), scores: () => store.scores.list(game) }
}

describe('help on a level', () => {
  async function restartedAfterHint() {
    const { table, coach } = await open('sokoban')
    table.move(['r'])
    await coach.hint(table, 'win')
    table.move(['r'])
    table.restart()
    return table
  }

  test.each([
    ['Undo', (table) => table.undo('step')],
    ['Redo', (table) => table.redo('step')],
    ['the timeline', (table) => table.seek(2)],
    ['Branches', (table) => table.follow(2)],
  ])('comes back with the moves that %s brings back after Restart', async (_, bringBack) => {
    const table = await restartedAfterHint()
    await bringBack(table)
    expect(table.origin).toBe('assisted')
  })

  test('does not mark a try made by hand from the start', async () => {
    const table = await restartedAfterHint()
    for (const move of 'rrr') table.move([move])
    expect([table.play.isOver, table.origin]).toEqual([true, 'played'])
  })
})

describe('a board entered by ID', () => {
  test('is scored under its par, and as helped if the engine has solved it', async () => {
    const first = await open('gripple')
    await first.dealer.enter(first.table, PAR_1)
    await first.coach.solve(first.table, 'solve')
    await first.tables.flush()
    const { dealer, table, scores } = await open('gripple', first.store)
    await dealer.enter(table, PAR_1.toLowerCase())
    table.move(['5-'])
    expect(await scores()).toMatchObject([{ result: 'won', params: 'd1', helped: true }])
  })

  test('is marked by a review of its replay', async () => {
    const { dealer, tables, table, coach } = await open('gripple')
    await coach.review(tables.openRecording(table.play.game, PAR_1, {}, ['5-']), 'solve')
    await dealer.enter(table, PAR_1)
    expect(table.origin).toBe('assisted')
  })

  test('keeps the type that it was generated as, also through a save file and Play on', async () => {
    const { dealer, tables, table } = await open('gripple')
    const { id } = table.play.record
    const bytes = dealer.saveFile(table)
    await dealer.deal(table, { params: 'd4' })
    const easy = table.play.record.id
    await dealer.enter(table, id)
    expect(table.play.params).toBe('')
    await dealer.loadFile(table, bytes)
    expect(table.play.params).toBe('')
    await dealer.playOn(tables.openRecording(table.play.game, easy, {}, ['1+']))
    expect((await dealer.resume('gripple')).play.params).toBe('d4')
  })

  test('is followed by a board of the usual type, if none can be generated like it', async () => {
    const { dealer, table } = await open('samegame')
    await dealer.enter(table, '5x1c3s2:1,1,1,1,1')
    await dealer.deal(table, {})
    expect(table.play.params).toBe('10x5c3s2')
  })

  test.each([
    ['samegame', '8x8p2', /ID for Exploding Atoms/],
    ['samegame', '8x8p2#owl', /ID for Exploding Atoms/],
    ['samegame', PAR_1, /ID for Gripple/],
    ['gripple', '2x2c2s2:1,1,2,2', /ID for Same Game/],
    ['samegame', '8x8k4', /"k4" means nothing/],
    ['gripple', 'RRYYRRYYBBGGBBGG', /already solved/],
  ])('in %s, %s is refused with the reason', async (game, text, reason) => {
    const { dealer, table } = await open(game)
    await expect(dealer.enter(table, text)).rejects.toThrow(reason)
  })
})

test("the light marks a game only once it judges the player's move", async () => {
  const { table, coach } = await open('gripple')
  await coach.light(table)
  expect(table.origin).toBe('played')
  table.move(['1+'])
  await coach.light(table)
  expect(table.origin).toBe('assisted')
})

test('loading a saved game gives nothing up, and takes back its own "Given up"', async () => {
  const { dealer, table, scores } = await open('gripple')
  await dealer.enter(table, PAR_1)
  table.move(['1+'])
  const bytes = dealer.saveFile(table)
  await dealer.loadFile(table, bytes)
  expect(await scores()).toEqual([])
  await dealer.deal(table, {})
  expect(await scores()).toMatchObject([{ result: 'abandoned' }])
  await dealer.loadFile(table, bytes)
  expect(await scores()).toEqual([])
})

describe('an Atoms score', () => {
  /** On 3x3, the first seat wins with its second move. */
  async function playOut(seats, moves = ['0,0', '1,0', '0,0']) {
    const app = await open('atoms')
    await app.dealer.deal(app.table, { params: '3x3p2', setup: { seats } })
    moves.forEach((move, ply) => app.table.move([move], seats[ply % 2].strength ? 'computer' : 'player'))
    return app
  }

  test.each([
    [[person, computer], [{ result: 'won', score: 2 }]],
    [[computer, person], [{ result: 'lost', score: 0, winner: 1 }]],
    [[computer, computer], []],
  ])("is the person's own: %j", async (seats, expected) => {
    expect(await (await playOut(seats)).scores()).toMatchObject(expected)
  })

  test("is not kept for a game left after the computer's opening move, which Undo steps past", async () => {
    const { dealer, table, scores } = await playOut([computer, person], ['0,0'])
    await table.undo('step')
    expect(table.view().state.laterGames).toBe(1)
    await table.redo('step')
    await dealer.deal(table, {})
    expect(await scores()).toEqual([])
  })
})

test('a score that the disk refuses is held, and written when it recovers', async () => {
  const sound = memoryStore()
  const add = vi.fn(sound.scores.add).mockRejectedValueOnce(new Error('full')).mockRejectedValueOnce(new Error('full'))
  const { plays, helpedBoards } = sound
  const { dealer, tables, table } = await open('gripple', { plays, helpedBoards, scores: { add } })
  await dealer.enter(table, PAR_1)
  table.move(['5-'])
  await tables.flush()
  await tables.flush()
  expect(tables.unsavedKinds).toEqual(['score'])
  await tables.flush()
  expect([tables.unsavedKinds, await sound.scores.list('gripple')]).toMatchObject([[], [{ result: 'won' }]])
})
