import { expect, test, vi } from 'vitest'
import { inlineJobs } from '../../test/support/inline-jobs'
import { memoryStore } from '../../test/support/memory-store'
import { gameNamed } from '../games/registry'
import { Sessions } from '../session/sessions'
import { Coach } from './coach'
import { lastWinnable } from './rewind'

const LEVEL = '########|#      #|#      #|#@ $ . #|#      #|########'

async function sit(moves = '') {
  const sessions = new Sessions(memoryStore())
  const jobs = inlineJobs()
  const session = await sessions.openLevel(gameNamed('sokoban'), LEVEL, {})
  for (const move of moves) session.move([move])
  return { session, coach: new Coach(sessions, jobs), searches: vi.spyOn(jobs, 'run') }
}

test('a hint is the walk to the next push, marks the game, and later hints keep to its plan', async () => {
  const { session, coach, searches } = await sit()
  const first = await coach.hint(session, 'win')
  expect([first.verdict, first.value, first.suggestion.moves.join('').toLowerCase()]).toEqual(['winnable', 2, 'rr'])
  expect(session.origin).toBe('assisted')
  searches.mockClear()
  session.move(first.suggestion.moves, 'hint')
  session.move(['u'])
  expect((await coach.hint(session, 'win')).suggestion.moves.join('').toLowerCase()).toBe('dr')
  expect(searches).not.toHaveBeenCalled()
})

test("Solve sets the redo line, and the win is the solver's", async () => {
  const { session, coach } = await sit('u')
  await coach.solve(session, 'win')
  while (session.view().state.canRedo) session.redo('step')
  expect([session.timeline.isOver, session.origin]).toEqual([true, 'solver'])
})

test('winnability and Rewind agree on the push that lost', async () => {
  const { session, coach } = await sit('rrurdlldr')
  expect((await coach.winnability(session)).verdict).toBe('lost')
  expect(await coach.rewind(session)).toMatchObject({ found: 'earlier', certain: true })
  expect(session.timeline.moves.join('')).toBe('rrur')
})

test('Rewind does not call a position the last winnable one when the next is unknown', async () => {
  const { session } = await sit('rrurdlldr')
  expect(await lastWinnable(session.timeline, async (ply) => (ply < 5 ? 'winnable' : 'unknown'))).toEqual({
    ply: 4,
    certain: false,
  })
  expect(await lastWinnable(session.timeline, async () => 'lost')).toBeUndefined()
})
