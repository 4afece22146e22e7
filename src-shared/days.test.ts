import { afterEach, expect, test, vi } from 'vitest'
import { streakOf } from './daily'
import { addDays, daysOfMonth, firstOfMonth, isDay, localDay, weekdayOf } from './days'

afterEach(() => vi.unstubAllEnvs())

test('only real days are days', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-04-31', '2027-13-01', '2027-1-1', '01-01-2027', '2027-01-01T00', '']
  expect(texts.filter(isDay)).toEqual(['2028-02-29'])
})

test.each([
  ['Pacific/Kiritimati', '2027-03-15'],
  ['America/New_York', '2027-03-14'],
  ['Pacific/Pago_Pago', '2027-03-13'],
])('in %s the day is the local one, and a change of the clocks skips none', (zone, day) => {
  vi.stubEnv('TZ', zone)
  expect(localDay(new Date('2027-03-14T10:30Z'))).toBe(day)
  expect([addDays('2027-03-14', 1), addDays('2027-11-08', -1)]).toEqual(['2027-03-15', '2027-11-07'])
  expect(weekdayOf('2027-03-14')).toBe(6)
})

test('months have their own lengths', () => {
  expect([firstOfMonth('2027-01-31', 1), firstOfMonth('2027-01-31', -1)]).toEqual(['2027-02-01', '2026-12-01'])
  expect(['2027-02-10', '2028-02-10', '2027-12-31'].map((day) => daysOfMonth(day).length)).toEqual([28, 29, 31])
})

test.each([
  ['2027-01-03', 3],
  ['2027-01-01', 3],
  ['2027-01-04', 0],
])('on %s a streak that ran to the 2nd is %i', (today, current) => {
  const timely = ['2026-12-28', '2027-01-02', '2026-12-31', '2027-01-01', '2027-01-01']
  const wins = [...timely.map((date) => ({ date, onTheDay: true })), { date: '2026-12-30', onTheDay: false }]
  expect(streakOf(wins, today)).toEqual({ current, longest: 3 })
})
