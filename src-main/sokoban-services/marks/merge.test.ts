import { expect, test } from 'vitest'
import { bytes, sampleToDamage, sql } from '../../../test/support/damage'
import { memoryStore } from '../../../test/support/memory-store'
import { mergeTwice } from '../../../test/support/merging'
import { installBuiltInPacks } from '../library/built-in'
import { PAGE_BYTES } from '../../store/header'

test('a merge keeps the favourites and tags of both', async () => {
  const [ours, theirs] = [memoryStore(), memoryStore()]
  await ours.marks.setTags('room', ['Tight', 'ours'])
  await theirs.marks.setTags('room', ['tight', 'theirs'])
  await theirs.marks.toggleFavourite('room')
  expect(await mergeTwice(ours, theirs)).toMatchObject({ favourites: 1, tags: 1 })
  expect(await ours.marks.get('room')).toEqual({ favourite: true, tags: ['Tight', 'ours', 'theirs'] })
})

test('a merge takes the groups that we lack, even of built-in packs, and names those that differ', async () => {
  const [ours, theirs] = [memoryStore(), memoryStore()]
  for (const store of [ours, theirs]) await installBuiltInPacks(store)
  const [first, second] = await ours.packs.list()
  await ours.packs.setGroup([first.uuid], 'Done')
  await theirs.packs.setGroup([first.uuid, second.uuid], 'Easy')
  expect((await mergeTwice(ours, theirs)).notMerged).toEqual([{ kind: 'packGroup', name: first.title, theirs: 'Easy' }])
  expect((await ours.packs.list()).slice(0, 3).map(({ group }) => group)).toEqual(['Done', 'Easy', null])
})

const { whole, afterDamage } = await sampleToDamage()

test('marks, ratings and groups are salvaged without the list of tables, and lost marks are reported', async () => {
  const { rows } = await afterDamage(bytes((image) => image.fill(0, 100, PAGE_BYTES)))
  expect(whole.level_marks).not.toEqual([])
  expect([rows.level_marks, rows.ratings]).toEqual([whole.level_marks, whole.ratings])
  expect(rows.packs.map(({ group_name }) => group_name)).toContain('Group 1')
  expect((await afterDamage(sql('DROP TABLE level_marks'))).notice).toContain('favourites and tags')
})
