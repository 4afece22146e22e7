import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_LEVEL_MOVES } from '@shared/games/sokoban/squares'
import { positionOfRows } from '../rules/position'
import { applyMoves } from '../rules/rules'
import { levelOfMoves } from './level-of-moves'
import { replayLurd } from './lurd'

test.each([
  ['R', '#####|#@$.#|#####'],
  ['> r2R\n> dL', '#######|#@ $ .#|##.$ ##| #####'],
  ['RurrdL', ' #####|##   #|#@*  #|######'],
])('%j makes its level', (text, id) => {
  expect(levelOfMoves(text).rows.join('|')).toBe(id)
})

test.each([
  ['', 'no push'],
  ['rrdd', 'no push'],
  ['Rr', 'Move 2, “r”, walks into a box'],
  ['rL', 'Move 2, “L”, pushes where no box can be'],
  ['RurrrdL', 'Move 7, “L”, pushes a box into another'],
  ['Rx', '"x"'],
  ['[rr]L', 'reverse'],
  ['252R', '255 squares'],
  ['252u252dR253d', '255 squares'],
  [`${MAX_LEVEL_MOVES / 2}(ud)R`, '100,000 moves'],
  [`R${' '.repeat(10 * MAX_LEVEL_MOVES)}`, '100,000 moves'],
])('refuses moves that no level fits (%#)', (text, message) => {
  expect(() => levelOfMoves(text)).toThrow(message)
})

test('takes moves up to each limit', () => {
  expect(levelOfMoves('251L').rows[0]).toHaveLength(255)
  expect(levelOfMoves('251D').rows).toHaveLength(255)
  expect(levelOfMoves(`${MAX_LEVEL_MOVES / 2 - 1}(ud)RR`).lurd).toHaveLength(MAX_LEVEL_MOVES)
})

test('any game with a push gives a level that it solves, with the same pushes', () => {
  const start = positionOfRows(['#######', '#.. ..#', '#  $  #', '# $@$ #', '#  $  #', '#     #', '#######'])
  const isLegal = (letters: string): boolean => {
    try {
      return Boolean(applyMoves(start, letters))
    } catch {
      return false
    }
  }
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...'lurd'), { maxLength: 80, size: 'max' }), (tries) => {
      const legal = tries.reduce((moves, move) => (isLegal(moves + move) ? moves + move : moves), 'u')
      const { lurd } = replayLurd(start, legal)
      expect(replayLurd(positionOfRows(levelOfMoves(lurd).rows), lurd)).toMatchObject({ lurd, solved: true })
    }),
    { seed: 1, numRuns: 60 },
  )
})
