import { afterEach, expect, it } from 'vitest'
import { currentLanguage, setLanguage, t } from './messages'
import { seatName, seatsAgainst } from './seats'

const english = currentLanguage()
afterEach(() => setLanguage(english))

it.each([
  ['Player 2', 0, 'Joueur 2'],
  ['Master', 1, 'Maître'],
  ['Master 2', 1, 'Maître 2'],
  ['Master', 0, 'Master'],
  ['Player 02', 0, 'Player 02'],
  ['Ada {x}', 1, 'Ada {x}'],
])('shows the seat stored as "%s" with strength %i as "%s"', (name, strength, shown) => {
  setLanguage({
    locale: 'fr',
    messages: { 'play.numberedPlayer': 'Joueur {number}', 'atoms.master': 'Maître' },
  })
  expect(t(seatName({ name, strength }, [{ strength: 5, stored: 'Master', label: 'atoms.master' }]))).toBe(shown)
})

const person = (name) => ({ name, strength: 0 })
const computer = (name, strength = 2) => ({ name, strength })
const CASUAL = { strength: 2, stored: 'Casual', label: 'atoms.opponent.carbon' } as const

it.each([
  [
    [computer('Master', 5), person('South'), person('East')],
    [person('South'), computer('Casual'), computer('Casual 2')],
  ],
  [
    [person('casual'), person('South')],
    [person('casual'), computer('Casual 2')],
  ],
  [
    [computer('A'), computer('B')],
    [person('Player 1'), computer('Casual')],
  ],
])('seats one person first against computers, all with different names: %j', (before, after) => {
  expect(seatsAgainst(before, before.length, CASUAL)).toEqual(after)
})

it('gives the seats of computers back to people', () => {
  expect(seatsAgainst([computer('Casual'), person('Player 1')], 2)).toEqual([person('Player 1'), person('Player 2')])
})
