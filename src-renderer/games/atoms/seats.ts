import type { Seat } from '@shared/game'
import type { Score } from '@shared/scores'

/** The second player starts, and the first goes last. */
export function rotated([first, ...others]: readonly Seat[]): Seat[] {
  return [...others, first]
}

/** Each seat's wins in the games among exactly these names. A game that was finished twice counts as it last ended. */
export function tallyOf(seats: readonly Seat[], scores: readonly Score[]): number[] {
  const namesOf = (some: readonly Seat[]): string => JSON.stringify(some.map(({ name }) => name).sort())
  const winnerOfPlay = new Map<string, string>()
  for (const { play, setup, winner } of scores.toSorted((a, b) => a.finishedAt - b.finishedAt)) {
    if (winner && setup.seats && namesOf(setup.seats) === namesOf(seats))
      winnerOfPlay.set(play, setup.seats[winner - 1].name)
  }
  const winners = [...winnerOfPlay.values()]
  return seats.map(({ name }) => winners.filter((winner) => winner === name).length)
}
