import { expect, test, vi } from 'vitest'
import { inlineJobs } from '../../test/support/inline-jobs'
import { memoryStore } from '../../test/support/memory-store'
import { mergeTwice } from '../../test/support/merging'
import { GAMES } from '../games/registry'
import { Sessions } from '../session/sessions'
import { Library } from '../sokoban-services/library/library'
import { DailyLevels } from '../sokoban-services/play/daily-levels'
import { LevelSessions } from '../sokoban-services/play/level-sessions'
import { DailyBoards } from './daily-boards'
import { Puzzles } from './puzzles'

const [MONDAY, TUESDAY, WEDNESDAY] = ['2027-01-04', '2027-01-05', '2027-01-06']

function setUp(today = MONDAY, store = memoryStore()) {
  const [sessions, jobs, changed, clock] = [new Sessions(store), inlineJobs(), vi.fn(), { today }]
  const host = { store, jobs, sessions, changed, failed: (error) => expect.unreachable(error) }
  const puzzles = new Puzzles(host)
  const daily = new DailyBoards(host, puzzles, () => clock.today)

  /** Gives a function that wins it. */
  async function open(date) {
    const { view, puzzle } = await puzzles.open(`daily:gripple:${date}`)
    return async (source = 'player') => {
      sessions.get(view.state.session).move(puzzle.solution, source)
      await sessions.flush()
    }
  }
  const status = async (name = 'gripple') => (await daily.today()).find(({ game }) => game === name)
  return { ...host, clock, puzzles, daily, open, status }
}

test.each(GAMES.map((game) => [game.info.name, game]))(
  'a date decides the board of %s and its par',
  async (name, game) => {
    const make = (date) => inlineJobs().run('makeDailyBoard', { game: name, date })
    const board = await make(MONDAY)
    expect(await make(MONDAY)).toEqual(board)
    expect((await make('2027-01-11')).solution).not.toEqual(board.solution)
    const { status, score } = game.outcome(game.apply(game.start(board.id, board.setup), board.solution))
    expect([status, game.info.seats ? (board.solution.length + 1) / 2 : score]).toEqual(['won', board.par])
  },
)

test('the status makes no board, and a day to come cannot be opened', async () => {
  const { jobs, daily, open } = setUp()
  const run = vi.spyOn(jobs, 'run')
  expect(await daily.today()).toMatchObject(GAMES.map(({ info }) => ({ game: info.name, streak: 0 })))
  await expect(open(TUESDAY)).rejects.toThrow('not come yet')
  await expect(open('2026-02-30')).rejects.toThrow('no such board')
  expect(run).not.toHaveBeenCalled()
})

test('a board that has been opened is not made again', async () => {
  const first = setUp()
  const board = await first.daily.open('gripple', MONDAY)
  await first.sessions.flush()
  const later = setUp(TUESDAY, first.store)
  const run = vi.spyOn(later.jobs, 'run')
  expect(await later.daily.open('gripple', MONDAY)).toEqual(board)
  expect(run).not.toHaveBeenCalled()
})

test.each([
  ['left open past midnight', TUESDAY, false, true],
  ['opened again the next day', TUESDAY, true, false],
  ['left open for two days', WEDNESDAY, false, false],
])('a board %s', async (_, day, reopens, onTheDay) => {
  const { clock, daily, open } = setUp()
  const win = await open(MONDAY)
  clock.today = day
  await (reopens ? await open(MONDAY) : win)()
  expect((await daily.record()).wins).toMatchObject([{ date: MONDAY, medal: 'gold', onTheDay }])
})

test('a win that Solve played earns no medal and adds nothing to the streak', async () => {
  const { open, status } = setUp()
  const win = await open(MONDAY)
  await win('solver')
  expect(await status()).toMatchObject({ medal: undefined, streak: 0 })
})

test('a merge joins the days of two computers into one streak', async () => {
  const [ours, theirs] = [setUp(TUESDAY), setUp(MONDAY)]
  for (const win of [await ours.open(MONDAY), await ours.open(TUESDAY), await theirs.open(MONDAY)]) await win()
  expect(await ours.status()).toMatchObject({ streak: 1 })
  await mergeTwice(ours.store, theirs.store)
  expect(await ours.status()).toMatchObject({ medal: 'gold', streak: 2 })
})

test('a new day is reported once', () => {
  vi.useFakeTimers()
  const { daily, clock, changed } = setUp()
  const stop = daily.watchForNewDay()
  vi.advanceTimersByTime(120_000)
  clock.today = TUESDAY
  vi.advanceTimersByTime(120_000)
  stop()
  vi.useRealTimers()
  expect(changed).toHaveBeenCalledOnce()
})

test.each(['none', 'hint', 'solver'])(
  'a daily level has the library’s par and medal, and tells of help: %s',
  async (help) => {
    const services = setUp()
    const { sessions, store, daily } = services
    const listener = { solved() {}, unsaved: services.failed }
    const [library, dailyLevels] = [new Library(store), new DailyLevels(services)]
    const levels = new LevelSessions(sessions, library, store, listener, dailyLevels)
    const board = await daily.open('sokoban', MONDAY)
    if (help === 'solver')
      await library.solutions.add(await dailyLevels.open(MONDAY), board.solution.join(''), { origin: 'solver' })
    const { view, level } = await levels.open({ daily: MONDAY })
    const session = sessions.get(view.state.session)
    session.move(board.solution.slice(0, 1), help === 'hint' ? 'hint' : 'player')
    for (const { solution } of [board, board.effort]) {
      session.restart()
      session.move(solution)
      await sessions.flush()
    }
    await sessions.flush()
    expect(await store.pars.standing(level.key)).toMatchObject({ medal: 'gold', par: { moves: board.par } })
    expect((await daily.record()).wins).toMatchObject([
      { game: 'sokoban', medal: 'gold', helped: help !== 'none', onTheDay: true },
    ])
    expect(await levels.preview()).toBeUndefined()
  },
)
