import { describe, expect, test } from 'vitest'
import { endlessSearch, stopAfter } from '../../../test/support/searches'
import { Random } from '../lib/random'
import { engine } from './engine'
import { bestDefence, quickestWin, winsWithin } from './forced-wins'
import { generateForcedWin } from './generate-forced-win'
import { atoms } from './index'
import type { AtomsState } from './rules'

const after = (state: AtomsState) => atoms.steps(state).map((step) => atoms.apply(state, step))

/** By the rules alone. */
function plainlyWins(state: AtomsState, turns: number): boolean {
  return after(state).some((next) => next.won || (turns > 1 && plainlyLoses(next, turns - 1)))
}

function plainlyLoses(state: AtomsState, turns: number): boolean {
  return after(state).every((next) => !next.won && plainlyWins(next, turns))
}

test('agrees with a plain search on random positions', () => {
  const random = new Random('positions')
  const answers = new Set()
  for (let game = 0; game < 8; game++) {
    let state = atoms.apply(atoms.start('3x3p2', {}), ['0,0', '2,2'])
    for (; !state.won; state = random.pick(after(state))) {
      const turns = [1, 2, 3].find((turns) => plainlyWins(state, turns))
      expect(quickestWin(state, 3)?.turns).toBe(turns)
      expect(winsWithin(state, 2)).toBe(turns <= 2)
      answers.add(turns)
    }
  }
  expect(answers.size).toBe(4)
})

describe.each([2, 3])('a generated win in %i', (turns) => {
  const generate = () => generateForcedWin('4x4p2', turns, new Random('seed'))
  const { id, setup, par, solution } = generate()
  const start = atoms.start(id, setup)

  test('repeats, and is won by the player in its par', () => {
    expect(generate().setup).toEqual(setup)
    expect([par, solution.length, setup.seats[start.turn].strength]).toEqual([turns, 2 * turns - 1, 0])
    expect(atoms.outcome(atoms.apply(start, solution)).winner).toBe(start.turn + 1)
  })

  test('counts effort from its own start, as Review expects', () => {
    expect([start, atoms.apply(start, solution)].map(atoms.effort)).toEqual([0, solution.length])
  })

  test('has the coach prefer the quickest win', () => {
    const [request, search] = [{ goal: 'win' }, endlessSearch({ shouldStop: stopAfter(200) })]
    const best = engine.grade(start, atoms.steps(start), request, search, () => {}).filter(({ value }) => value === 1)
    expect(best.map(({ step }) => step)).toEqual([[solution[0]]])
    expect(engine.analyse(start, request, endlessSearch()).line).toEqual([solution[0]])
  })

  test('has no quicker win, even against the defence that is played', () => {
    expect(plainlyWins(start, turns - 1)).toBe(false)
    const attacked = atoms.apply(start, solution.slice(0, 1))
    expect(plainlyLoses(attacked, turns - 1)).toBe(true)
    expect(quickestWin(atoms.apply(attacked, [bestDefence(attacked)])).turns).toBe(turns - 1)
  })
})
