import type { Seat } from '@shared/game'
import type { Score } from '@shared/scores'
import { defaultSeatName } from '@shared/seats'

/** The second player starts, and the first goes last. */
export function rotated([first, ...others]: readonly Seat[]): Seat[] {
  return [...others, first]
}

/**
 * Seats for a game against computers of `strength`, stored under the name `title`, or among people alone for strength 0. People
 * keep their names, and a person starts.
 */
export function seatsAgainst(seats: readonly Seat[], strength: number, title: string): Seat[] {
  const people = seats.filter((seat) => seat.strength === 0).slice(0, strength === 0 ? seats.length : 1)
  const chosen = [...people]
  const isFree = (name: string): boolean => chosen.every((seat) => seat.name.toLowerCase() !== name.toLowerCase())
  while (chosen.length < seats.length) {
    const isComputer = strength > 0 && chosen.length > 0
    let name = isComputer ? title : defaultSeatName(1)
    for (let number = 2; !isFree(name); number++) name = isComputer ? `${title} ${number}` : defaultSeatName(number)
    chosen.push({ name, strength: isComputer ? strength : 0 })
  }
  return chosen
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
