import { expect, test } from 'vitest'
import {
  drawn,
  flipped,
  lifted,
  lineBetween,
  mirrored,
  rectangleBetween,
  resized,
  rowsOfSheet,
  sheetOfRows,
  shifted,
  trimmed,
  turnedClockwise,
} from './sheet'

const sheet = (text) => sheetOfRows(text.split('|'))
const text = (sheet) => rowsOfSheet(sheet).join('|')
const SAMPLE = '#@$.|#   |    '

test.each([
  ['wall', '#####'],
  ['floor', '     '],
  ['box', '$$$**'],
  ['goal', '.+*.*'],
  ['player', '# $.+'],
])('the %s tool draws over every kind of square', (tool, row) => {
  expect(rowsOfSheet(drawn(sheet('#@$.*'), [0, 1, 2, 3, 4], tool))[0]).toBe(row)
})

test('lifting a piece leaves what it stood on', () => {
  expect(rowsOfSheet(lifted(sheet('#*$+'), [0, 1, 2, 3], 'box'))[0]).toBe('#. +')
})

test('turns and mirrors', () => {
  expect(text(turnedClockwise(sheet(SAMPLE)))).toBe(' ##|  @|  $|  .')
  expect(text(mirrored(sheet(SAMPLE)))).toBe('.$@#|   #|    ')
  expect(text(flipped(sheet(SAMPLE)))).toBe('    |#   |#@$.')
})

test('resizes within the limits', () => {
  expect(text(resized(sheet(SAMPLE), 5, 4))).toBe('#@$. |#    |     |     ')
  expect(resized(sheet(SAMPLE), 0, 999)).toMatchObject({ width: 3, height: 255 })
})

test('sliding never loses a square of the drawing', () => {
  expect(text(shifted(sheet(SAMPLE), 0, 1))).toBe('    |#@$.|#   ')
  expect(text(shifted(sheet(SAMPLE), 1, 0))).toBe(' #@$.| #   |     ')
  expect(text(shifted(sheet(SAMPLE), -1, 0))).toBe('#@$. |#    |     ')
  const widest = sheet('#'.repeat(255))
  expect(shifted(widest, 1, 0)).toBe(widest)
})

test('trims the margins, and leaves an empty sheet alone', () => {
  expect(text(trimmed(sheet('     | ### | #@# | ### |')))).toBe('###|#@#|###')
  expect(text(trimmed(sheet('    ||')))).toBe('    |    |    ')
})

test('strokes and rectangles may run in any direction', () => {
  expect(lineBetween(sheet(SAMPLE), 11, 0)).toEqual([11, 6, 5, 0])
  expect(rectangleBetween(sheet(SAMPLE), 8, 2, true)).toEqual([0, 1, 2, 4, 6, 8, 9, 10])
  expect(rectangleBetween(sheet(SAMPLE), 5, 0, false)).toEqual([0, 1, 4, 5])
})
