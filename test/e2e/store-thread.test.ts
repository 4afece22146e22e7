import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { InputError } from '@shared/errors'
import { t } from '@shared/messages'
import { scratchFile, scratchFolder } from '../support/scratch'
import { openThreadedStore } from '../../src-main/store/threaded'

const { resolve } = createRequire(import.meta.url)
const BUILT_WORKER = new URL('../../out/main/store-worker.js', import.meta.url)
const CRASHING_WORKER = `
  const { expose } = require(${JSON.stringify(resolve('comlink'))})
  const call = (_repository, _method, [name]) => (name === 'crash' ? process.exit(1) : name)
  expose({ open() {}, call, close() {} }, require('node:worker_threads').parentPort)`

function open(workerFile: string | URL = BUILT_WORKER) {
  const notices: string[] = []
  return { notices, ...openThreadedStore(scratchFolder(), workerFile, (notice) => notices.push(t(notice))) }
}

test('a crashed thread is reported and replaced', async () => {
  const { store, notices, close } = open(scratchFile('worker.cjs', CRASHING_WORKER))
  await expect(store.settings.get('crash')).rejects.toThrow('interrupted')
  expect(await store.settings.get('again')).toBe('again')
  await close()
  expect(notices).toEqual([expect.stringContaining('restarted')])
})

test('an InputError keeps its class and reason', async () => {
  const { store, close } = open()
  const error = await store.archive.mergeFrom('missing').catch((thrown: unknown) => thrown)
  expect(error).toBeInstanceOf(InputError)
  expect(t((error as InputError).reason)).toBe('There is no file missing.')
  await close()
})

test('calls run in the order made, and closing waits for them and takes no more', async () => {
  const { store, close } = open()
  const answers = [1, 2, 3].map((value) => {
    void store.settings.set('last', value)
    return store.settings.get('last')
  })
  await close()
  expect(await Promise.all(answers)).toEqual([1, 2, 3])
  await expect(store.settings.get('late')).rejects.toThrow('closed')
})
