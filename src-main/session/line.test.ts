import fc from 'fast-check'
import { expect, it } from 'vitest'
import { concatMoves, readMoves, toMoveArray, writeMoves } from '@shared/moves'
import { Line } from './line'

const moves = fc.oneof(
  fc.stringMatching(/^[ab]{1,5}$/),
  fc.array(fc.constantFrom('a', 'b', 'ab', 'ba'), { minLength: 1, maxLength: 4 }),
)

it('behaves as an array of the same moves does', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), moves)), fc.nat(), fc.nat(), moves, (segments, first, count, next) => {
      const line = new Line()
      let plain: string[] = []
      for (const [at, run] of segments) {
        const ply = at % (plain.length + 1)
        line.replaceFrom({ ply, moves: run })
        plain = [...plain.slice(0, ply), ...run]
      }
      const from = first % (plain.length + 1)
      const to = from + (count % 8)
      expect([line.length, line.slice(from, to), line.moveBefore(from)]).toEqual([
        plain.length,
        plain.slice(from, to),
        plain[from - 1],
      ])
      expect(toMoveArray(concatMoves(line.upTo(from), next))).toEqual([...plain.slice(0, from), ...next])
      expect(line.continuesWith(from, next)).toBe([...next].every((move, index) => move === plain[from + index]))
    }),
    { seed: 1 },
  )
})

it('stores a long run as it stores a short one, and reads it back as a string only if that loses nothing', () => {
  expect([writeMoves('lR'), writeMoves(['1,2', '3,4'])]).toEqual(['l R', '1,2 3,4'])
  const long = 'lr'.repeat(1000)
  expect(readMoves(writeMoves(long))).toBe(long)
  expect(readMoves(writeMoves([...long, '1+']))).toEqual([...long, '1+'])
})
