import fc from 'fast-check'
import { expect, test } from 'vitest'
import { positionOfRows } from '../rules/position'
import { readLurd, readSavedMoves, replayLurd, writeLurd, writeSavedMoves } from './lurd'

test.each([
  ['rrU', 'rrU'],
  ['3r4U', 'rrrUUUU'],
  ['2(2(dr)R)', 'drdrRdrdrR'],
  ['r1\r\n2U', `r${'U'.repeat(12)}`],
  ['> rr UU\n> dd\u00a0l\n', 'rrUUddl'],
  ['5()r', 'r'],
])('reads %j', (text, lurd) => expect(readLurd(text)).toBe(lurd))

test.each([
  ['rrx', '"x"'],
  ['2(rr', 'never closed'],
  ['rr)', 'out of place'],
  ['rr3', 'nothing to repeat'],
  ['0r', 'starts with 0'],
  ['[]Urr', 'reverse-mode'],
  ['r*r*', 'more than one'],
  ['10000001r', 'limit of 10,000,000'],
  ['999999(999999(999999(rl)))', 'limit of 10,000,000'],
  [`${'('.repeat(5000)}r`, 'nested deeper'],
])('refuses %j', (text, cause) => expect(() => readLurd(text)).toThrow(cause))

test('takes exactly the limit', () => {
  expect(readLurd('5000000(rl)')).toHaveLength(10_000_000)
})

test('run-length moves read back', () => {
  expect(writeLurd('rrrrUUl', { runLength: true })).toBe('4rUUl')
  fc.assert(
    fc.property(
      fc.stringMatching(/^(l{1,12}|U{1,3}|r)*$/),
      (lurd) => readLurd(writeLurd(lurd, { runLength: true })) === lurd,
    ),
    { seed: 1 },
  )
})

test.each([
  ['rr*UU', { lurd: 'rrUU', ply: 2, reverse: false }],
  ['*rr', { lurd: 'rr', ply: 0, reverse: false }],
  ['[rd]*uL', { lurd: '[rd]uL', ply: 2, reverse: true }],
  ['[]Ur', { lurd: '[]Ur', ply: 2, reverse: true }],
])('a saved game %j reads and writes', (text, saved) => {
  expect(readSavedMoves(text)).toEqual(saved)
  expect(writeSavedMoves(saved)).toBe(text)
})

test('a replay corrects the case, and names an illegal move', () => {
  const start = positionOfRows(['########', '#@ $  .#', '########'])
  expect(replayLurd(start, 'Rrrr')).toEqual({ lurd: 'rRRR', moves: 4, pushes: 3, solved: true })
  expect(replayLurd(start, 'rr').solved).toBe(false)
  expect(() => replayLurd(start, 'ru')).toThrow('Move 2, "u", walks into a wall.')
})
