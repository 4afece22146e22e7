import { expect, it } from 'vitest'
import { rotated, tallyOf } from './seats'

const person = (name) => ({ name, strength: 0 })
const [north, south, east] = ['North', 'South', 'East'].map(person)

it('lets the next player start a rematch', () => {
  expect(rotated([north, south, east])).toEqual([south, east, north])
})

it('tallies by name, among the same players, once for each game', () => {
  const scores = [
    ['first', [north, south], 1],
    ['rematch', [south, north], 1],
    ['rematch', [south, north], 2],
    ['abandoned', [north, south], undefined],
    ['other', [south, east], 1],
  ].map(([play, seats, winner], finishedAt) => ({ play, setup: { seats }, winner, finishedAt }))
  expect(tallyOf([south, north], scores as never)).toEqual([0, 2])
})
