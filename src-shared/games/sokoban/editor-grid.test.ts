import { expect, test } from 'vitest'
import {
  drawn,
  flipped,
  withoutPiece,
  lineBetween,
  mirrored,
  rectangleBetween,
  resized,
  paddedRows,
  editorGridOf,
  shifted,
  trimmed,
  turnedClockwise,
} from './editor-grid'

const gridOf = (text) => editorGridOf(text.split('|'))
const text = (grid) => paddedRows(grid).join('|')
const SAMPLE = '#@$.|#   |    '

test.each([
  ['wall', '#####'],
  ['floor', '     '],
  ['box', '$$$**'],
  ['goal', '.+*.*'],
  ['player', '# $.+'],
])('the %s tool draws over every kind of square', (tool, row) => {
  expect(paddedRows(drawn(gridOf('#@$.*'), [0, 1, 2, 3, 4], tool))[0]).toBe(row)
})

test('lifting a piece leaves what it stood on', () => {
  expect(paddedRows(withoutPiece(gridOf('#*$+'), [0, 1, 2, 3], 'box'))[0]).toBe('#. +')
})

test('turns and mirrors', () => {
  expect(text(turnedClockwise(gridOf(SAMPLE)))).toBe(' ##|  @|  $|  .')
  expect(text(mirrored(gridOf(SAMPLE)))).toBe('.$@#|   #|    ')
  expect(text(flipped(gridOf(SAMPLE)))).toBe('    |#   |#@$.')
})

test('resizes within the limits', () => {
  expect(text(resized(gridOf(SAMPLE), 5, 4))).toBe('#@$. |#    |     |     ')
  expect(resized(gridOf(SAMPLE), 0, 999)).toMatchObject({ width: 3, height: 255 })
})

test('sliding never loses a square of the drawing', () => {
  expect(text(shifted(gridOf(SAMPLE), 0, 1))).toBe('    |#@$.|#   ')
  expect(text(shifted(gridOf(SAMPLE), 1, 0))).toBe(' #@$.| #   |     ')
  expect(text(shifted(gridOf(SAMPLE), -1, 0))).toBe('#@$. |#    |     ')
  const widest = gridOf('#'.repeat(255))
  expect(shifted(widest, 1, 0)).toBe(widest)
})

test('trims the margins, and leaves an empty grid alone', () => {
  expect(text(trimmed(gridOf('     | ### | #@# | ### |')))).toBe('###|#@#|###')
  expect(text(trimmed(gridOf('    ||')))).toBe('    |    |    ')
})

test('strokes and rectangles may run in any direction', () => {
  expect(lineBetween(gridOf(SAMPLE), 11, 0)).toEqual([11, 6, 5, 0])
  expect(rectangleBetween(gridOf(SAMPLE), 8, 2, true)).toEqual([0, 1, 2, 4, 6, 8, 9, 10])
  expect(rectangleBetween(gridOf(SAMPLE), 5, 0, false)).toEqual([0, 1, 4, 5])
})
