import { afterEach, expect, it } from 'vitest'
import { currentLanguage, setLanguage, t } from './messages'
import { seatName } from './seats'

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
  setLanguage({ locale: 'fr', messages: { 'play.numberedPlayer': 'Joueur {number}', 'atoms.master': 'Maître' } })
  expect(t(seatName({ name, strength }, [{ stored: 'Master', label: 'atoms.master' }]))).toBe(shown)
})
