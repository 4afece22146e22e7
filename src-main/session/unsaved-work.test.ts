import { expect, test } from 'vitest'
import { UnsavedWork } from './unsaved-work'

test('of the refused writes to one key, only the latest is tried again', async () => {
  const unsaved = new UnsavedWork()
  const written = []
  let isFull = true
  for (const value of [1, 2]) {
    const write = async () => (isFull ? Promise.reject(new Error('full')) : written.push(value))
    unsaved.add({ kind: 'setting', key: 'drawing', write })
  }
  await unsaved.flush()
  expect(unsaved.writes).toHaveLength(1)
  isFull = false
  await unsaved.flush()
  expect([written, unsaved.writes]).toEqual([[2], []])
})
