import { expect, it, vi } from 'vitest'
import { gripple } from '../games/gripple'
import { Random } from '../games/lib/random'
import { lastGridOf, listBranches } from './branches'
import { History } from './history'
import { Timeline } from './timeline'

const ID = 'RYBGRYBGRYBGRYBG'

/** Lines that leave one another at random, often in the middle of a step. */
function branchingTimeline(game: typeof gripple, random: Random, steps: number, longest: number): Timeline {
  const timeline = new Timeline(game, { id: ID, setup: {} })
  for (let step = 0; step < steps; step++) {
    timeline.follow(random.below(timeline.history.steps.length + 1))
    timeline.seek(random.below(2 * timeline.ply + 1))
    const length = 1 + random.below(longest)
    timeline.move(
      Array.from({ length }, () => random.pick('12345') + random.pick('+-')),
      'player',
    )
  }
  return timeline
}

it.each(['a', 'b', 'c'])('describes each branch as a replay from the start does (seed %s)', async (seed) => {
  const timeline = branchingTimeline(gripple, new Random(seed), 40, seed === 'a' ? 3000 : 6)
  const { steps, tip: current } = timeline.history
  const lineTo = (tip: number): string[] => new History(steps, tip).line.slice()
  const branches = await listBranches(timeline)
  expect(branches.length).toBeGreaterThan(10)
  for (const { tip, parentTip, forkPly, ...branch } of branches) {
    const end = gripple.apply(gripple.start(ID, {}), lineTo(tip))
    expect(branch).toEqual({
      ...gripple.outcome(end),
      facts: gripple.facts(end),
      length: lineTo(tip).length,
      current: tip === current,
    })
    expect(await lastGridOf(timeline, tip)).toEqual(gripple.grid(end))
    expect(forkPly > 0).toBe(parentTip !== undefined)
  }
})

it('says where each branch leaves an older one', async () => {
  const timeline = new Timeline(gripple, { id: ID, setup: {} })
  for (const [ply, moves] of [
    [0, '1+ 2+ 3+'],
    [2, '4+'],
    [3, '5+'],
    [3, '5-'],
    [0, '1-'],
  ] as const) {
    timeline.seek(ply)
    timeline.move(moves.split(' '), 'player')
  }
  expect((await listBranches(timeline)).map(({ tip, parentTip, forkPly }) => [tip, parentTip, forkPly])).toEqual([
    [1, undefined, 0],
    [3, 1, 2],
    [4, 3, 3],
    [5, undefined, 0],
  ])
})

it('makes each move once, however many branches share it and however often they are listed', async () => {
  const apply = vi.fn(gripple.apply)
  const timeline = branchingTimeline({ ...gripple, apply }, new Random('once'), 40, 6)
  apply.mockClear()
  const [first, second] = await Promise.all([listBranches(timeline), listBranches(timeline)])
  expect(second).toEqual(first)
  expect(apply.mock.calls.flatMap(([, moves]) => moves)).toHaveLength(
    timeline.history.steps.flatMap(({ moves }) => moves).length,
  )
})

it('keeps a name with its branch, however that and its offshoots grow', async () => {
  const timeline = new Timeline(gripple, { id: ID, setup: {} })
  const names = async (): Promise<unknown> => (await listBranches(timeline)).map(({ tip, name }) => [tip, name])
  const playAfter = (tip: number, move: string): void => {
    timeline.follow(tip)
    timeline.move([move], 'player')
  }
  playAfter(0, '1+')
  timeline.record.branchNames = { 1: 'Left first' }
  playAfter(1, '2+')
  playAfter(1, '3+')
  playAfter(2, '4+')
  expect(await names()).toEqual([
    [3, undefined],
    [4, 'Left first'],
  ])
  timeline.record.branchNames = { 1: 'Left first', 3: 'Other', 4: '' }
  playAfter(4, '5+')
  expect(await names()).toEqual([
    [3, 'Other'],
    [5, undefined],
  ])
})
