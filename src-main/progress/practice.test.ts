import { describe, expect, test, vi } from 'vitest'
import { inlineJobs } from '../../test/support/inline-jobs'
import { memoryStore } from '../../test/support/memory-store'
import { contents, mergeTwice } from '../../test/support/merging'
import { MISTAKES } from '../../test/support/mistakes'
import { judgeAttempt } from '../coach/review/judge-attempt'
import { positionOf } from '../jobs/tasks/position'
import { keepScores } from '../session/scores'
import { Sessions } from '../session/sessions'
import { Practice } from './practice'
import { PracticeQueue } from './practice-queue'

vi.mock('../coach/review/judge-attempt', { spy: true })

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const { sokoban, samegame, gripple, atoms } = MISTAKES

async function setUp(...mistakes) {
  const [store, jobs, clock] = [memoryStore(), inlineJobs(), { now: DAY }]
  const sessions = new Sessions(store)
  const listener = { added() {}, saved() {}, failed: (error) => expect.unreachable(error) }
  const queue = new PracticeQueue({ store, jobs, unsaved: sessions.unsaved, ...listener }, () => clock.now)
  const practice = new Practice(sessions, jobs, queue)
  keepScores(sessions, store, listener)

  async function add(...more) {
    queue.add(more)
    await sessions.flush()
  }

  /** Opens the first position that is due. */
  async function open() {
    const exercise = await practice.open((await queue.overview()).due[0])
    const session = sessions.get(exercise.view.state.session)
    function attempt(moves) {
      session.restart()
      session.move(moves)
      return practice.judge(session.id)
    }
    return { exercise, session, attempt }
  }

  await add(...mistakes)
  return { store, sessions, clock, queue, practice, add, open }
}

describe('the queue', () => {
  test('holds a position once, however it was reached and whatever was played there', async () => {
    const { queue, add } = await setUp(sokoban, samegame, gripple, atoms)
    await add(sokoban, { ...sokoban, position: { ...sokoban.position, moves: 'rr' }, played: ['D'] })
    await add({ ...gripple, position: { ...gripple.position, moves: ['2+', '2-'] } })
    expect((await queue.overview()).due).toHaveLength(4)
    await add({ ...sokoban, position: { ...sokoban.position, moves: 'drR' } })
    expect((await queue.overview()).due).toHaveLength(5)
  })

  test('brings a position back after growing intervals, until it is learnt', async () => {
    const { queue, clock, open, add } = await setUp(sokoban)
    for (const days of [1, 3, 7]) {
      await (await open()).attempt('R')
      clock.now += days * DAY - 1
      expect(await queue.overview()).toEqual({ due: [], waiting: 1, nextDueAt: clock.now + 1, learnt: 0 })
      clock.now++
    }
    await (await open()).attempt('R')
    await add(sokoban)
    clock.now += 1000 * DAY
    expect(await queue.overview()).toEqual({ due: [], waiting: 0, learnt: 1 })
  })

  test('starts again after a wrong answer, even if a right one follows', async () => {
    const { queue, clock, open } = await setUp(sokoban)
    await (await open()).attempt('R')
    clock.now += DAY
    const { attempt } = await open()
    expect(await attempt('drU')).toMatchObject({ result: 'worse', schedule: { streak: 0 } })
    expect(await attempt('R')).toEqual({ result: 'good' })
    expect(await queue.overview()).toMatchObject({ nextDueAt: clock.now + 10 * MINUTE })
  })

  test('counts Show me as a wrong answer', async () => {
    const { queue, clock, open, practice } = await setUp(sokoban)
    const { session, attempt } = await open()
    expect(practice.reveal(session.id)).toMatchObject({ moves: ['R'], phases: [{ kind: 'push' }] })
    await attempt('R')
    expect(await queue.overview()).toMatchObject({ nextDueAt: clock.now + 10 * MINUTE })
  })

  test('does not count a try that could not be judged, or was taken back', async () => {
    const { queue, open } = await setUp(sokoban)
    const { session, attempt } = await open()
    vi.mocked(judgeAttempt).mockResolvedValueOnce({ result: 'unknown' })
    expect(await attempt('R')).toEqual({ result: 'unknown' })
    const judging = attempt('drU')
    session.restart()
    expect(await judging).toBeUndefined()
    expect((await queue.overview()).due).toHaveLength(1)
    expect(await attempt('R')).toMatchObject({ schedule: { streak: 1 } })
  })

  test('never takes the mistake itself for an answer', async () => {
    const { attempt } = await (await setUp(atoms)).open()
    vi.mocked(judgeAttempt).mockResolvedValueOnce({ result: 'good' })
    expect(await attempt(atoms.played)).toMatchObject({ result: 'same', schedule: { streak: 0 } })
  })

  test('keeps a removed position out, through later reviews and merges', async () => {
    const [ours, theirs] = [await setUp(sokoban), await setUp(sokoban)]
    const [key] = (await ours.queue.overview()).due
    await ours.queue.remove(key)
    await ours.add(sokoban)
    await mergeTwice(theirs.store, ours.store)
    await mergeTwice(ours.store, theirs.store)
    expect(await ours.queue.overview()).toEqual({ due: [], waiting: 0, learnt: 0 })
    await expect(ours.practice.open(key)).rejects.toThrow('no longer in your practice')
    expect((await theirs.queue.overview()).due).toEqual([key])
  })

  test('takes the schedule of the computer that answered last, in a merge', async () => {
    const [ours, theirs] = [await setUp(sokoban), await setUp(sokoban, atoms)]
    await (await ours.open()).attempt('drU')
    theirs.clock.now += MINUTE
    await (await theirs.open()).attempt('R')
    const latest = await theirs.queue.overview()
    expect(await mergeTwice(theirs.store, ours.store)).toMatchObject({ exercises: 0 })
    expect(await mergeTwice(ours.store, theirs.store)).toMatchObject({ exercises: 1 })
    expect([await ours.queue.overview(), await theirs.queue.overview()]).toEqual([latest, latest])
  })
})

describe('an exercise', () => {
  test.each(Object.entries(MISTAKES))('of %s comes back exactly, and stores no game or score', async (_, mistake) => {
    const { store, sessions, open } = await setUp(mistake)
    const before = await contents(store)
    const { exercise, session, attempt } = await open()
    expect(session.timeline.state).toEqual(positionOf(mistake.position).state)
    expect(exercise).toMatchObject({ view: { header: { setup: mistake.position.setup } }, goal: mistake.goal })
    expect(await attempt(mistake.best.line)).toMatchObject({ result: 'good' })
    await sessions.flush()
    expect({ ...(await contents(store)), exercises: [] }).toEqual({ ...before, exercises: [] })
  })

  test('takes one step, after any walk, and cannot be undone past its position', async () => {
    const { practice, open } = await setUp(sokoban)
    const { session } = await open()
    session.move('ud')
    expect(await practice.judge(session.id)).toBeUndefined()
    session.move('RR')
    session.move('u')
    expect(session.timeline.moves.join('')).toBe('drudR')
    for (const stride of ['effort', 'effort', 'step', 'move'] as const) await session.undo(stride)
    expect(session.timeline.moves.join('')).toBe('dr')
  })
})
