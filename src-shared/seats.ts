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
