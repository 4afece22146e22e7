import { describe, expect, it } from 'vitest'
import { t } from '../../messages'
import type { Score } from '../../scores'
import { seatName } from '../../seats'
import { nextRung, seatToTake, standingOf } from './ladder'
import { COMPUTER_PLAYERS, OPPONENTS } from './opponents'

const person = { name: 'Ada', strength: 0 }
let clock = 0

/** A game against the opponent on `rung`, by default a clean win with the first move. */
function game(rung: number, { result = 'won', seat = 0, ...rest }: Partial<Score> & { seat?: number } = {}): Score {
  const { stored: name, strength } = OPPONENTS[rung - 1]
  return {
    ...{ uuid: '', play: `play ${++clock}`, game: 'atoms', params: '8x8p2', score: 0, moveCount: 90 },
    ...{ undone: false, helped: false, finishedAt: clock, result },
    setup: { seats: [{ name, strength }].toSpliced(seat, 0, person) },
    winner: { won: seat + 1, lost: 2 - seat }[result],
    ...rest,
  }
}

describe('the opponents', () => {
  it('keep the numbers and stored names of earlier releases, in the same order', () => {
    const released = COMPUTER_PLAYERS.filter(({ strength }) => strength <= 5)
    expect(released.map(({ strength, stored }) => `${strength} ${stored}`).join()).toBe(
      '1 Beginner,2 Casual,3 Skilled,4 Expert,5 Master',
    )
    expect(t(seatName({ name: 'Casual 2', strength: 2 }, OPPONENTS))).toBe('Carbon 2')
  })

  it('take every number up to their count, and rise in rating', () => {
    const sorted = (numbers: number[]) => numbers.toSorted((a, b) => a - b)
    expect(sorted(COMPUTER_PLAYERS.map(({ strength }) => strength))).toEqual(COMPUTER_PLAYERS.map((_, at) => at + 1))
    const ratings = OPPONENTS.map(({ rating }) => rating)
    expect(ratings).toEqual(sorted(ratings))
  })
})

describe('the record', () => {
  const abandoned = { result: 'abandoned' } as const
  const { seats } = game(1).setup

  it.each([
    ['a win', [game(1)], 1, 0, 'silver'],
    ['two wins from one seat', [game(1), game(1)], 2, 0, 'silver'],
    ['a win from each seat', [game(1), game(1, { seat: 1 })], 2, 0, 'gold'],
    ['a win after Undo', [game(1, { undone: true })], 0, 0, 'bronze'],
    ['a win with help', [game(1, { helped: true })], 0, 0, 'bronze'],
    ['a loss after Undo', [game(1, { result: 'lost', undone: true })], 0, 1, undefined],
    ['a loss turned into a win', [game(1, { play: 'a', result: 'lost' }), game(1, { play: 'a' })], 0, 1, 'bronze'],
    ['a game won twice', [game(1, { play: 'a' }), game(1, { play: 'a' })], 1, 0, 'silver'],
    ['a win played on to a loss', [game(1, { play: 'a' }), game(1, { play: 'a', result: 'lost' })], 1, 0, 'silver'],
    ['a game left early', [game(1, { ...abandoned, moveCount: 9 })], 0, 0, undefined],
    ['a game left late', [game(1, { ...abandoned, moveCount: 10 })], 0, 1, undefined],
    ['a game left here and won there', [game(1, { ...abandoned, play: 'a' }), game(1, { play: 'a' })], 1, 0, 'silver'],
    ['another board', [game(1, { params: '5x5p2' })], 0, 0, undefined],
    ['a replay', [game(1, { setup: { seats, fromReplay: true } })], 0, 0, undefined],
    ['a game between people', [game(1, { setup: { seats: [person, person] } })], 0, 0, undefined],
    ['the full engine', [game(1, { setup: { seats: [person, { name: 'Master', strength: 5 }] } })], 0, 0, undefined],
    ['a game with no seats', [game(1, { setup: {} })], 0, 0, undefined],
  ])('after %s', (_, scores, wins, losses, medal) => {
    const { rungs, rating } = standingOf(scores)
    expect([rungs[0].wins, rungs[0].losses, rungs[0].medal]).toEqual([wins, losses, medal])
    expect(Math.sign(rating - OPPONENTS[0].rating)).toBe(Math.sign(wins - losses))
  })
})

describe('the rating', () => {
  it('settles at that of an equal opponent, in whatever order the scores are stored', () => {
    const scores = Array.from({ length: 200 }, (_, index) => game(6, { result: index % 2 ? 'lost' : 'won' }))
    expect(Math.abs(standingOf(scores).rating - OPPONENTS[5].rating)).toBeLessThan(20)
    expect(standingOf(scores.toReversed()).rating).toBe(standingOf(scores).rating)
  })

  it('cannot be raised far by beating the weakest again and again', () => {
    expect(standingOf(Array.from({ length: 1000 }, () => game(1))).rating).toBeLessThan(OPPONENTS[0].rating + 800)
  })
})

describe('the next game', () => {
  const everyRung = (options?) => OPPONENTS.map(({ rung }) => game(rung, options))

  it.each([
    ['nothing', [], 1, 0],
    ['a loss', [game(4, { result: 'lost' })], 1, 0],
    ['a win half-way up', [game(8)], 9, 0],
    ['a win at the top', [game(1), game(OPPONENTS.length)], 2, 0],
    ['beating all', everyRung(), 1, 1],
  ])('after %s', (_, scores, rung, seat) => {
    const next = nextRung(standingOf(scores))
    expect([next.opponent.rung, seatToTake(next)]).toEqual([rung, seat])
  })

  it('is none once all are gold', () => {
    expect(nextRung(standingOf([...everyRung(), ...everyRung({ seat: 1 })]))).toBeUndefined()
  })
})
