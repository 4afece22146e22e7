import { expect, test } from 'vitest'
import { t } from '@shared/messages'
import { stageAfter } from '@shared/progress'
import { memoryStore } from '../../../test/support/memory-store'
import { SHIPPED_FILES } from '../../../test/support/shipped-packs'
import { installBuiltInPacks } from './built-in'
import { Library } from './library'
import { packStages } from './stages'

test('each pack is a stage, which leads to its first unsolved level, and then to the first short of gold', async () => {
  const store = memoryStore()
  const library = new Library(store, installBuiltInPacks(store))
  const stages = () => packStages(store, library)('sokoban')
  const onePush = await library.levels.get({ pack: 'built-in:first-steps', number: 1 })
  await library.levels.addOwn('Broken', { rows: ['###'], title: '' })
  await library.levels.addOwn('Mine', { rows: onePush.rows, title: '' })

  await library.solutions.add(onePush, 'lrlrR', { origin: 'played' })
  const [first, ...others] = await stages()
  expect(others).toHaveLength(SHIPPED_FILES.length)
  expect(first).toMatchObject({ shipped: true, done: 1, total: 27, overview: { props: { pack: first.id } } })
  expect([t(first.idea!), t(first.next!.title)]).toEqual([expect.stringMatching(/^Learn .*\.$/), 'Keep Going'])
  expect(others.at(-1)).toMatchObject({ shipped: false, done: 1, total: 1, medals: { gold: 0 }, idea: undefined })
  expect(t(others.at(-1)!.next!.title)).toBe('Level 1')

  await library.solutions.add(onePush, 'R', { origin: 'played' })
  expect((await stages()).at(-1)).toMatchObject({ medals: { gold: 1, silver: 0, bronze: 0 }, next: undefined })
  expect(await packStages(store, library)('atoms')).toEqual([])
})

test('the stage after one is the next unfinished of its sort, going round the end', () => {
  const stage = (shipped: boolean, done: number) => ({ shipped, done, total: 1 })
  const stages = [stage(true, 0), stage(true, 1), stage(true, 0), stage(true, 1), stage(false, 0)]
  expect(stages.map((one) => stages.indexOf(stageAfter(stages, one)!))).toEqual([2, 2, 0, 0, 0])
  expect(stageAfter(stages.slice(0, 2), stages[0])).toBeUndefined()
})
