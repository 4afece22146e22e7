import type { Seat, StrengthName } from './game'
import { msg, verbatim, type Message } from './messages'

/** The name that a seat is stored under until a player types one, whatever the language. `number` is from 1. */
export function defaultSeatName(number: number): string {
  return `Player ${number}`
}

/** A seat's name, to show. Names that the app gave come from the catalogue; names that players typed stay as typed. */
export function seatName({ name, strength }: Seat, strengths: readonly StrengthName[] = []): Message {
  const [, word, digits] = /^(\w+)(?: ([1-9]\d?))?$/.exec(name) ?? []
  const number = Number(digits)
  if (digits && name === defaultSeatName(number)) return msg('play.numberedPlayer', { number })
  const computer = strength > 0 && strengths.find(({ stored }) => stored === word)
  if (!computer) return verbatim(name)
  return digits ? msg('play.numberedComputer', { strength: msg(computer.label), number }) : msg(computer.label)
}

export function hasTypedName(seat: Seat, strengths: readonly StrengthName[]): boolean {
  return seatName(seat, strengths).code === verbatim(seat.name).code
}

/** A computer's seat, or a person's if no computer is given, under a name that none of `others` has. */
export function newSeat(others: readonly Seat[], computer?: StrengthName): Seat {
  const isFree = (name: string): boolean => others.every((seat) => seat.name.toLowerCase() !== name.toLowerCase())
  let name = computer?.stored ?? defaultSeatName(1)
  for (let number = 2; !isFree(name); number++)
    name = computer ? `${computer.stored} ${number}` : defaultSeatName(number)
  return { name, strength: computer?.strength ?? 0 }
}

/** `count` seats for one person against `computer`, or else for people alone. Those in `seats` keep their names, and start. */
export function seatsAgainst(seats: readonly Seat[], count: number, computer?: StrengthName): Seat[] {
  const chosen = seats.filter((seat) => seat.strength === 0).slice(0, computer ? 1 : count)
  while (chosen.length < count) chosen.push(newSeat(chosen, chosen.length > 0 ? computer : undefined))
  return chosen
}
