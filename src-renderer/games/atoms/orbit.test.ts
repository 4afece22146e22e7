import { expect, test } from 'vitest'
import { Orbit } from './orbit'

test('electrons circle during a move, stop soon after it, and start again from where they stopped', () => {
  const orbit = new Orbit()
  expect(orbit.advance(1000, false)).toBe(false)
  expect([orbit.advance(2000, true), orbit.advance(2016, true), orbit.advance(2032, false)]).toEqual([true, true, true])
  expect(orbit.advance(3100, false)).toBe(false)
  const { angle } = orbit
  expect(angle).toBeGreaterThan(0)
  orbit.advance(60_000, true)
  expect(orbit.angle).toBe(angle)
})
