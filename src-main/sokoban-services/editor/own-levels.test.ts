import { beforeEach, expect, test } from 'vitest'
import { memoryStore } from '../../../test/support/memory-store'
import { Library } from '../library/library'
import { findCopy, openDrawing, saveDrawing } from './own-levels'

const corridor = (length, title = `Length ${length}`) => ({
  title,
  rows: ['#'.repeat(length + 5), `#@$${' '.repeat(length)}.#`, '#'.repeat(length + 5)],
})

let store, levels
beforeEach(() => {
  store = memoryStore()
  levels = new Library(store).levels
})

const save = (drawing, how = {}) => saveDrawing(levels, { drawing, packTitle: 'Mine', ...how })

/** Every pack's title, with those of its levels. */
async function titles() {
  const packs = {}
  for (const { uuid: pack, title, levels: length } of await store.packs.list()) {
    const drawings = await Promise.all(
      Array.from({ length }, (_, index) => levels.drawing({ pack, number: index + 1 })),
    )
    packs[title] = drawings.map(({ title }) => title)
  }
  return packs
}

test('saving again replaces the level', async () => {
  const first = await save(corridor(1))
  const second = await save(corridor(2), { replacing: first })
  expect(second.place).toEqual(first.place)
  expect(await openDrawing(levels, first.place)).toMatchObject({ drawing: corridor(2), copy: second })
})

test.each([{ title: 'Other' }, { notes: 'Other' }, { author: 'Other' }])(
  'the same board with %o is another level, and leaves the first as it was',
  async (change) => {
    const drawing = { ...corridor(1), author: 'Zoë', notes: 'First' }
    const first = await save(drawing)
    expect(await save({ ...drawing, ...change })).toMatchObject({ ...change, place: { number: 2 } })
    expect((await openDrawing(levels, first.place)).drawing).toEqual(drawing)
  },
)

test('a level alike in every way is added again only on request', async () => {
  await save(corridor(1))
  expect((await save(corridor(1))).place.number).toBe(1)
  expect((await save(corridor(1), { evenIfThere: true })).place.number).toBe(2)
})

test('a copy is followed, and replaced, after its pack is renamed and an earlier level removed', async () => {
  const [first, second] = [await save(corridor(1)), await save(corridor(2)), await save(corridor(3))]
  await store.packs.rename(first.place.pack, 'Renamed')
  await levels.removeOwn(first.place)
  const now = { place: first.place, packTitle: 'Renamed' }
  expect(await findCopy(levels, second)).toMatchObject(now)
  expect(await findCopy(levels, { place: second.place, packTitle: 'Mine', rows: second.rows })).toMatchObject(now)
  expect(await save(corridor(4), { replacing: second })).toMatchObject(now)
  expect(await titles()).toEqual({ Renamed: ['Length 4', 'Length 3'] })
})

test('a pack’s former title makes a new pack', async () => {
  await store.packs.rename((await save(corridor(1))).place.pack, 'Renamed')
  await save(corridor(2))
  expect(await titles()).toEqual({ Renamed: ['Length 1'], Mine: ['Length 2'] })
})

test('never overwrites a level that has moved into the remembered place, even with the same board', async () => {
  const first = await save(corridor(1))
  await save(corridor(1, 'Twin'))
  await levels.removeOwn(first.place)
  expect(await findCopy(levels, first)).toBeUndefined()
  await save(corridor(3), { replacing: first })
  expect(await titles()).toEqual({ Mine: ['Twin', 'Length 3'] })
})
