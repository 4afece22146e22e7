import { expect, test } from 'vitest'
import { storeOver, type StoreCall } from '../store'
import { routeAroundLongWrites } from './routing'

/** A store whose writer runs calls in order, and stays in an import until `finishImport`. */
function setUp(read: StoreCall = async () => 'reader') {
  const log: string[] = []
  const importing = Promise.withResolvers<void>()
  let queue: Promise<unknown> = Promise.resolve()
  const writer: StoreCall = (repository, method) =>
    (queue = queue.then(async () => {
      if (method === 'addShared') await importing.promise
      log.push(`${repository}.${method}`)
      return 'writer'
    }))
  const routing = routeAroundLongWrites(writer, () => {
    log.push('open')
    return { call: read, close: async () => void log.push('close') }
  })
  return { store: storeOver(routing.call), log, finishImport: importing.resolve, idle: routing.idle }
}

test('reads pass a long write and see queued settings, while writes wait in order', async () => {
  const { store, log, finishImport, idle } = setUp()
  const writes = [store.packs.rename('pack', 'Before'), store.imports.addShared([]), store.settings.set('level', 7)]
  expect(await store.packs.list()).toBe('reader')
  expect([await store.settings.get('level'), await store.settings.get('other')]).toEqual([7, 'reader'])
  expect(log).toEqual(['packs.rename', 'open'])

  finishImport()
  await Promise.all([...writes, idle()])
  expect(log).toEqual(['packs.rename', 'open', 'imports.addShared', 'settings.set', 'close'])
  expect(await store.settings.get('level')).toBe('writer')
})

test('a long write that ends quickly starts no reader', async () => {
  const { store, log, finishImport } = setUp()
  finishImport()
  await Promise.all([store.imports.addShared([]), store.packs.list()])
  expect(log).toEqual(['imports.addShared', 'packs.list'])
})

test('a read that the reader fails goes to the writer', async () => {
  const { store, finishImport } = setUp(async () => {
    finishImport()
    throw new Error('damaged')
  })
  void store.imports.addShared([])
  expect(await store.packs.list()).toBe('writer')
})
