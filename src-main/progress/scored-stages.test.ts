import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { standingOf } from '@shared/games/atoms/ladder'
import { OPPONENTS } from '@shared/games/atoms/opponents'
import type { Result } from '@shared/scores'
import { seatsAgainst } from '@shared/seats'
import { memoryStore } from '../../test/support/memory-store'
import { mergeInto } from '../../test/support/merging'
import type { Store } from '../store/store'
import { scoredStages } from './scored-stages'

function addGame(store: Store, finishedAt: number, rung: number, result: Result, play: string = randomUUID()) {
  return store.scores.add({
    ...{ uuid: randomUUID(), play, game: 'atoms', params: '8x8p2', id: '8x8p2', score: 0 },
    ...{ undone: false, helped: false, finishedAt, result },
    setup: { seats: seatsAgainst([], 2, OPPONENTS[rung - 1]) },
    moves: Array(20).fill('0,0'),
    winner: { won: 1, lost: 2 }[result],
  })
}

test('two computers that merge agree on the ladder, as if one had played every game', async () => {
  const [ours, theirs, alone] = [memoryStore(), memoryStore(), memoryStore()]
  for (const store of [ours, alone]) await addGame(store, 1, 1, 'won')
  await addGame(ours, 2, 2, 'abandoned', 'carried over')
  for (const store of [theirs, alone]) await addGame(store, 3, 2, 'won', 'carried over')
  for (const store of [ours, alone]) await addGame(store, 4, 3, 'lost')
  await mergeInto(ours, theirs)
  await mergeInto(theirs, ours)

  const ratingIn = async (store: Store) => standingOf(await store.scores.list('atoms')).rating
  for (const store of [ours, theirs]) {
    expect(await ratingIn(store)).toBe(await ratingIn(alone))
    expect(await scoredStages(store)('atoms')).toMatchObject([
      { done: 2, medals: { silver: 2 }, next: { props: { challenge: OPPONENTS[2].strength } } },
    ])
  }
})
