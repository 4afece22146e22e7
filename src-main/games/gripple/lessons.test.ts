import { describe, expect, test } from 'vitest'
import { startOf, triesOf } from '../../../test/support/lessons'
import { gripple } from '.'
import { LESSONS } from './lessons'
import { isWon } from './rules'

/** Every win of at most `turns`. Only a turn of the middle can win, so no other is tried last. */
function wins(state, turns: number): string[] {
  if (isWon(state.pegs)) return ['']
  return gripple
    .steps(state)
    .filter(([move]) => turns > 1 || (turns === 1 && move[0] === '5'))
    .flatMap(([move]) => wins(gripple.apply(state, [move]), turns - 1).map((rest) => move + rest))
}

/** What each lesson's idea looks like in a line of moves. */
const IDEAS = {
  oneTurn: /^5\+$/,
  otherWay: /^5-$/,
  halfTurn: /^(5.)\1$/,
  toTheMiddle: /^[1-4].5.$/,
  farCorner: /^([1-4].)\1(5.)$/,
  allAboard: /^([1-4]).(?!\1)([1-4].)+5.$/,
  dropOff: /^(5.)[1-4].\1$/,
  thereAndBack: /^5(.)[1-4].5(?!\1).$/,
  twoSwaps: /^5(.)([1-4]).(?!\2)[1-4].5(?!\1).$/,
  longSwap: /^(5.)\1[1-4].(5.)\2$/,
}

describe.each(LESSONS)('$name', (lesson) => {
  test('no win is shorter than par, and every win on par uses the idea', () => {
    const lines = wins(startOf(gripple, lesson.board), lesson.par)
    expect(new Set(lines.map((line) => line.length / 2))).toEqual(new Set([lesson.par]))
    for (const line of lines) expect(line).toMatch(IDEAS[lesson.name])
  })

  test('the demonstration ends with a shortest win that uses the idea', () => {
    const moves = triesOf(lesson).at(-1)!
    expect(moves.join('')).toMatch(IDEAS[lesson.name])
    expect(wins(startOf(gripple, lesson.example), moves.length - 1)).toEqual([])
  })
})

test('the lessons climb from par 1', () => {
  const pars = LESSONS.map(({ par }) => par)
  expect([pars[0], pars]).toEqual([1, pars.toSorted()])
})
