import { expect, test } from 'vitest'
import { Notebook } from './notebook'

const next = (reader: Notebook) => reader.read()?.join(' ')

test('every reader gets every note once, in order', () => {
  const first = new Notebook()
  const second = new Notebook(first.memory)
  first.write([1, -2])
  expect([next(second), next(second)]).toEqual(['1 -2', undefined])
  second.write([0])
  expect([next(first), next(first), next(first), next(second)]).toEqual(['1 -2', '0', undefined, '0'])
})

test('a note that does not fit is dropped, and a shorter one still may', () => {
  const notebook = new Notebook(new SharedArrayBuffer(4 * 8))
  notebook.write([1, 2])
  expect(notebook.isHalfFull).toBe(false)
  for (const note of [[3, 4, 5, 6], [7, 8, 9], [10]]) notebook.write(note)
  expect([next(notebook), next(notebook), next(notebook)]).toEqual(['1 2', '7 8 9', undefined])
  expect(notebook.isHalfFull).toBe(true)
})
