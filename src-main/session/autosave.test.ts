import { expect, test } from 'vitest'
import { memoryStore } from '../../test/support/memory-store'
import { gameNamed } from '../games/registry'
import type { Store } from '../store/store'
import { Autosave } from './autosave'
import { Timeline } from './timeline'

test('plays load while their saves are held up, as they are behind a large import', async () => {
  const { plays } = memoryStore()
  const importing = Promise.withResolvers<void>()
  const save: typeof plays.save = (...args) => importing.promise.then(() => plays.save(...args))
  const store = { plays: { current: plays.current, entries: plays.entries, save } } as Store
  const autosave = new Autosave(store, () => {})
  const game = gameNamed('sokoban')
  const timeline = new Timeline(game, { id: '#####|#@$.#|#####', setup: {} })
  autosave.touch(timeline, { name: 'played' })

  expect(await autosave.load(game, { name: 'other' })).toBeUndefined()
  expect(await autosave.load(game, { name: 'played' })).toBe(timeline)
  await autosave.orderOf({ name: 'played' })
  expect(await plays.current('played')).toBeUndefined()

  importing.resolve()
  await autosave.flush()
  expect(await plays.current('played')).toMatchObject({ record: { uuid: timeline.record.uuid } })
})
