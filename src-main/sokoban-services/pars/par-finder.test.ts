import { expect, test, vi } from 'vitest'
import { FIND_PARS_SETTING } from '@shared/games/sokoban/par'
import { inlineJobs } from '../../../test/support/inline-jobs'
import { memoryStore } from '../../../test/support/memory-store'
import { corridor } from '../../../test/support/sample-data'
import { roomRecord } from '../../games/sokoban/records'
import { BackgroundJobs } from '../../jobs/background-jobs'
import type { Jobs } from '../../jobs/jobs'
import { Library } from '../library/library'
import { ParFinder } from './par-finder'
import type { ParQuestion } from './task'

type Answer = (question: ParQuestion, signal: AbortSignal) => unknown

/** Corridors 1 and 2 are in one pack and 3 in another. Each search is logged as `corridor:seconds`, and in `work` with the ratings, as `corridor:rated`. */
async function setUp(answer: Answer = () => ({ outcome: 'unsolved' }), improvingMs?: number) {
  const store = memoryStore()
  const library = new Library(store)
  for (const length of [1, 2]) await library.levels.addOwn('First', corridor(length))
  const { pack } = await library.levels.addOwn('Second', corridor(3))
  const log: string[] = []
  const rating = { answer: (question, signal): unknown => inlineJobs().run('rateLevel', question, { signal }) }
  const work: string[] = []
  const run = async (task: string, question, { signal }) => {
    if (task === 'rateLevel') {
      work.push(`${[1, 2, 3, 7].find((length) => `${corridor(length).rows}` === `${question.rows}`)}:rated`)
      return rating.answer(question, signal)
    }
    log.push(`${question.room.title.at(-1)}:${question.seconds}`)
    work.push(log.at(-1))
    return answer(question, signal)
  }
  const background = new BackgroundJobs(inlineJobs(), { run, close: async () => {} } as Jobs, 1)
  const finder = new ParFinder(store, background, Promise.resolve(), improvingMs)
  const searches = async (): Promise<string> => {
    finder.wake()
    await finder.idle()
    return log.splice(0).join(' ')
  }
  return { store, library, pack, background, finder, log, work, rating, searches }
}

const search: Answer = (question, signal) => inlineJobs().run('searchPar', { ...question, seconds: 60 }, { signal })

const untilCancelled: Answer = (_, signal) =>
  new Promise((resolve) => signal.addEventListener('abort', () => resolve({ outcome: 'unsolved' })))

test('each level has a short pass before any has a longer one, and failures are remembered', async () => {
  const { searches, finder } = await setUp()
  expect(await searches()).toBe('1:1 2:1 3:1 1:8 2:8 3:8 1:60 2:60 3:60')
  expect([await searches(), finder.status]).toEqual(['', undefined])
})

test('a proven par ends the search, and keeps the effort of the solver', async () => {
  const { searches, store } = await setUp(search)
  expect(await searches()).toBe('1:1 2:1 3:1')
  const { key } = roomRecord(corridor(3))
  expect((await store.pars.standing(key)).par).toMatchObject({ moves: 3, proven: { moves: true, pushes: true } })
  expect((await store.pars.found(key)).positions).toBeTypeOf('number')
})

test('the level being played comes first, in a pack or not, and then the pack being looked at', async () => {
  const { searches, finder, pack } = await setUp(search)
  finder.preferPack(pack)
  finder.preferLevel(roomRecord(corridor(7)))
  expect(await searches()).toBe('7:1 3:1 1:1 2:1')
})

test('the longer passes stop when their time is spent, and a crash counts as a pass', async () => {
  const { searches } = await setUp(() => Promise.reject(new Error('Out of memory')), 0)
  expect(await searches()).toBe('1:1 2:1 3:1')
})

test('a solution of a level that the solver gave up on starts its search again', async () => {
  const starts = []
  const { searches, library } = await setUp(({ known }) => {
    if (known) starts.push(known.solutions.moves.lurd.length)
    return { outcome: 'unsolved' }
  }, 0)
  await searches()
  await library.solutions.add(corridor(2), 'RR', { origin: 'played' })
  expect([await searches(), starts]).toEqual(['2:1', [2]])
})

test('it searches nothing when off, and on battery only the level being played', async () => {
  const { searches, finder, store } = await setUp()
  await store.settings.set(FIND_PARS_SETTING, false)
  finder.preferLevel(roomRecord(corridor(2)))
  expect(await searches()).toBe('')
  await store.settings.set(FIND_PARS_SETTING, true)
  finder.setOnBattery(true)
  expect([await searches(), finder.status]).toEqual(['2:1', { state: 'onBattery', levelsLeft: 3 }])
})

test('any other job cuts a pass short, which then runs again, and so does closing, for good', async () => {
  const { finder, background, log, store } = await setUp(untilCancelled)
  finder.wake()
  await vi.waitFor(() => expect(log).toEqual(['1:1']))
  await background.foreground.run('searchPar', { room: roomRecord(corridor(1)), seconds: 1 })
  await vi.waitFor(() => expect(log).toEqual(['1:1', '1:1']))
  finder.close()
  await finder.idle()
  expect(await store.pars.wanted(1)).toHaveLength(3)
})

test('levels are rated before their pars are sought, the pack being looked at before the rest, and only once', async () => {
  const { searches, finder, pack, work, store } = await setUp(search)
  finder.preferPack(pack)
  finder.preferLevel(roomRecord(corridor(7)))
  await searches()
  await searches()
  expect(work.join(' ')).toBe('7:1 7:rated 3:rated 3:1 1:rated 2:rated 1:1 2:1')
  expect(await store.ratings.get(roomRecord(corridor(1)).key)).toBe(1)
})

test('on battery nothing is rated, not even the level being played, and unplugging stops a rating', async () => {
  const { searches, finder, work, rating, store } = await setUp(search)
  rating.answer = untilCancelled
  finder.wake()
  await vi.waitFor(() => expect(work).toEqual(['1:rated']))
  finder.setOnBattery(true)
  finder.preferLevel(roomRecord(corridor(2)))
  await searches()
  expect([work, await store.ratings.wanted()]).toEqual([['1:rated', '2:1'], Uint32Array.of(1, 2, 3)])
})

test('another job starts without waiting for a rating, which stops, stores nothing and runs again', async () => {
  const { finder, background, work, rating, store } = await setUp()
  const signals: AbortSignal[] = []
  rating.answer = (question, signal) => signals.push(signal) && untilCancelled(question, signal)
  finder.wake()
  await vi.waitFor(() => expect(work).toEqual(['1:rated']))
  const job = background.foreground.run('rateLevel', corridor(1))
  expect(signals[0].aborted).toBe(true)
  await job
  await vi.waitFor(() => expect(work).toEqual(['1:rated', '1:rated']))
  finder.close()
  await finder.idle()
  expect(await store.ratings.wanted()).toHaveLength(3)
})
