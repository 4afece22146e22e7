import { describe, expect, test, vi } from 'vitest'
import { inlineJobs } from '../../../test/support/inline-jobs'
import { memoryStore } from '../../../test/support/memory-store'
import { NO_ANALYSIS } from '../../games/analysis'
import { gameNamed } from '../../games/registry'
import { NewGames } from '../../session/new-games'
import { keepScores } from '../../session/scores'
import { Sessions } from '../../session/sessions'
import { Analyser } from '../analyser'
import { Reviewer } from './reviewer'

const HALL = '########|#      #|#      #|#@ $ . #|#      #|########'
const PAR_1 = 'RRYYRBRYBGYGBBGG'
/** A push toward the goal, then one against the wall, then one along it. */
const LOSING = 'rrurdlldrr'
/** A push up and one back, which leave the player on another square. */
const THERE_AND_BACK = 'rdruluurd'

function setUp() {
  const store = memoryStore()
  const sessions = new Sessions(store)
  const jobs = inlineJobs()
  const analyser = new Analyser(jobs)
  const reviewer = new Reviewer(sessions, jobs, analyser)
  const reported = []
  reviewer.on('mistakes', (_, mistakes) => reported.push(...mistakes))
  const nextResult = () =>
    new Promise((resolve) => reviewer.on('change', (_, __, review) => review.running || resolve(review)))
  return { store, sessions, jobs, analyser, reviewer, reported, nextResult, searches: vi.spyOn(analyser, 'analyse') }
}

async function play(moves) {
  const tools = setUp()
  const session = await tools.sessions.openLevel(gameNamed('sokoban'), HALL, {})
  for (const move of moves) session.move([move])
  return { ...tools, session }
}

test('the push that lost is found, and reported once', async () => {
  const { session, reviewer, reported } = await play(LOSING)
  const review = await reviewer.open(session, 'win')
  expect(review).toMatchObject({ judged: 3, total: 3, mistakes: [{ kind: 'threwWin', effort: 1 }] })
  expect(review.points.map(({ lost }) => lost)).toEqual([false, false, true, true])
  await reviewer.open(session, 'win')
  expect(reported).toMatchObject([{ position: { moves: 'rr' }, played: [...'urd'], fatal: true, best: { value: 1 } }])
})

describe('when the engine finds nothing', () => {
  test('nothing is judged, and each round searches for longer', async () => {
    const { session, reviewer, searches } = await play('rr')
    searches.mockResolvedValue(NO_ANALYSIS)
    const review = await reviewer.open(session, 'win')
    expect(review).toMatchObject({ judged: 0, total: 1, exact: false, mistakes: [] })
    const seconds = searches.mock.calls.filter(([, ply]) => ply === 0).map(([, , question]) => question.seconds)
    expect(seconds.length).toBeGreaterThan(2)
    expect(seconds[1]).toBeGreaterThan(seconds[0])

    searches.mockRestore()
    expect(await reviewer.thinkLonger(session)).toMatchObject({ judged: 1 })
  })

  test('a repeated position is still waste', async () => {
    const { session, reviewer, searches, reported } = await play(THERE_AND_BACK)
    searches.mockResolvedValue(NO_ANALYSIS)
    const review = await reviewer.open(session, 'win')
    expect(review).toMatchObject({ judged: 2, mistakes: [{ kind: 'repetition', cost: 2, repeated: [0, 2] }] })
    expect(reported).toEqual([])
  })

  test('so is a turn that is turned back', async () => {
    const { sessions, reviewer, searches } = setUp()
    searches.mockResolvedValue(NO_ANALYSIS)
    const session = await sessions.openRecording(gameNamed('gripple'), PAR_1, {}, ['2+', '1+', '1-'])
    const review = await reviewer.open(session, 'solve')
    expect(review).toMatchObject({ judged: 2, total: 3, mistakes: [{ kind: 'repetition', repeated: [1, 3] }] })
  })

  test('a push into a loss is not said to have thrown a win away', async () => {
    const { session, reviewer, searches } = await play(LOSING)
    searches.mockImplementation(async (_, ply) => (ply < 5 ? NO_ANALYSIS : { verdict: 'lost', line: [], proven: true }))
    expect(await reviewer.open(session, 'win')).toMatchObject({ judged: 1, mistakes: [{ kind: 'lostBy', effort: 1 }] })
  })
})

test("among three players, a move is judged at the mover's next turn, and only a person's is listed", async () => {
  const { sessions, reviewer, searches, reported } = setUp()
  const values = [0.5, 0.5, 0.9, -0.25, -0.5]
  searches.mockImplementation(async (_, ply) => ({ ...NO_ANALYSIS, line: ['2,2'], value: values[ply] }))
  const seats = [0, 1, 0].map((strength) => ({ name: 'Ada', strength }))
  const session = await sessions.openRecording(gameNamed('atoms'), '5x5p3', { seats }, ['0,0', '4,4', '0,4', '1,1'])
  const review = await reviewer.open(session, 'win')
  expect(review).toMatchObject({ judged: 2, total: 4, mistakes: [{ ply: 0, values: [0.5, -0.25] }] })
  expect(reported).toMatchObject([{ played: ['0,0'], cost: 0.75 }])
})

test("a solver's moves are listed, but not reported as a person's mistakes", async () => {
  const { sessions, reviewer, reported } = setUp()
  const session = await sessions.openRecording(gameNamed('sokoban'), HALL, {}, LOSING, 'solver')
  expect((await reviewer.open(session, 'win')).mistakes).toHaveLength(1)
  expect(reported).toEqual([])
})

test('a stopped review counts only what it judged, even of a won game', async () => {
  const { session, reviewer, searches } = await play('rrr')
  searches.mockImplementation(async () => (reviewer.stop(session), NO_ANALYSIS))
  expect(await reviewer.open(session, 'win')).toMatchObject({ judged: 0, total: 2, exact: false })
})

test('an open review follows the play, searches only what is new, and counts as help after Restart', async () => {
  const { session, reviewer, searches, nextResult } = await play('rr')
  await reviewer.open(session, 'win')
  searches.mockClear()
  session.move([...'urd'])
  expect(await nextResult()).toMatchObject({ total: 2, mistakes: [{ kind: 'threwWin' }] })
  expect(searches.mock.calls.map(([, ply]) => ply)).toEqual([5])

  session.restart()
  session.move([...'drru'])
  expect(await nextResult()).toMatchObject({ total: 1 })
  expect(session.origin).toBe('assisted')
})

describe('a retry', () => {
  test('is judged, and leaves the play and the review as they were', async () => {
    const { session, sessions, reviewer } = await play(LOSING)
    const finished = vi.fn()
    sessions.on('finish', finished)
    await reviewer.open(session, 'win')
    const steps = session.timeline.history.steps.length
    await reviewer.beginRetry(session, 2)
    const resultOf = async (moves) => {
      session.restart()
      session.move([...moves])
      return (await reviewer.judgeRetry(session)).result
    }
    expect([await resultOf('urd'), await resultOf('dru'), await resultOf('r')]).toEqual(['same', 'good', 'good'])
    for (let press = 0; press < 3; press++) await session.undo('step')
    expect(session.view().state).toMatchObject({ ply: 2, canUndo: false })

    reviewer.close(session)
    expect([session.timeline.moves.join(''), session.timeline.history.steps.length]).toEqual([LOSING, steps])
    expect(finished).not.toHaveBeenCalled()
  })

  test('can be kept, as a branch', async () => {
    const { session, reviewer } = await play(LOSING)
    await reviewer.open(session, 'win')
    await reviewer.beginRetry(session, 2)
    session.move(['r'])
    session.keepRetry()
    expect([session.timeline.isOver, session.origin]).toEqual([true, 'assisted'])
    expect(session.timeline.history.leaves()).toHaveLength(2)
  })

  test('takes moves in a recording, until it ends', async () => {
    const { sessions, reviewer } = setUp()
    const session = await sessions.openRecording(gameNamed('sokoban'), HALL, {}, LOSING)
    await reviewer.open(session, 'win')
    const retry = await reviewer.beginRetry(session, 2)
    session.move(retry.betterStep.moves)
    expect(session.timeline.isOver).toBe(true)
    session.seek(0)
    expect(() => session.move(['r'])).toThrow()
    expect(session.timeline.history.line.text()).toBe(LOSING)
  })

  test('adds no score, even when a new game ends it', async () => {
    const { sessions, store, jobs, reviewer, searches } = setUp()
    searches.mockResolvedValue(NO_ANALYSIS)
    keepScores(sessions, store, { saved() {}, failed() {} })
    const newGames = new NewGames(sessions, jobs, store)
    const session = await newGames.resume('gripple')
    await newGames.enter(session, PAR_1)
    for (const move of ['1+', '1-', '5-']) session.move([move])
    await reviewer.open(session, 'solve')
    await reviewer.beginRetry(session, 0)
    session.move(['5-'])
    session.restart()
    session.move(['2+'])
    await newGames.enter(session, PAR_1)
    await sessions.flush()
    expect(await store.scores.list('gripple')).toMatchObject([{ result: 'won', score: 3 }])
  })
})
