import { expect, test } from 'vitest'
import { BEYOND_SOLVER, EASIEST } from '@shared/games/sokoban/difficulty'
import { rateLevel } from './difficulty'
import { positionOfRows } from './rules/position'

const ONE_BOX = ['#######', '#     #', '# .$@ #', '#  #  #', '#######']
const FOUR_BOXES = ['########', '#   #  #', '# $$ $ #', '#. #$  #', '#..  #@#', '# .    #', '########']

const rated = (rows: string[], workLimit?: number) => rateLevel(positionOfRows(rows), () => false, workLimit)

test('one push is easiest, and more boxes in less room are harder', () => {
  expect(rated(['#####', '#@$.#', '#####'])).toBe(EASIEST)
  expect(rated(FOUR_BOXES)).toBeGreaterThan(rated(ONE_BOX) + 10)
  expect(rated(FOUR_BOXES)).toBeLessThan(BEYOND_SOLVER)
})

test('turned and decorated copies get one rating', () => {
  const mirrored = FOUR_BOXES.map((row) => [...row].reverse().join(''))
  const transposed = [...FOUR_BOXES[0]].map((_, x) => FOUR_BOXES.map((row) => row[x]).join(''))
  const copies = [mirrored, transposed, FOUR_BOXES.toReversed(), ['* *', ...FOUR_BOXES]]
  expect(copies.map((rows) => rated(rows))).toEqual(copies.map(() => rated(FOUR_BOXES)))
})

test('a level that starts solved is rated by the pushes that bring it back', () => {
  expect(rated(['#######', '#     #', '#@ *  #', '#     #', '#######'])).toBeGreaterThanOrEqual(EASIEST)
})

test('running out of work gives the top rating, but an impossible level or a cancelled search gives none', () => {
  expect(rated(FOUR_BOXES, 1)).toBe(BEYOND_SOLVER)
  expect(rated(['#####', '#$@.#', '#####'])).toBeUndefined()
  expect(rateLevel(positionOfRows(FOUR_BOXES), () => true)).toBeUndefined()
})
