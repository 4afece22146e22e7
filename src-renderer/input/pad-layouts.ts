// Where a pad reports each button: by the standard mapping, or as the player has taught it.
import type { PadButton } from './pad-chords'

export type PadState = Pick<Gamepad, 'buttons' | 'axes'>

/** A hat is a direction pad that reports its eight directions as steps along one axis. */
export type PadSignal =
  | { kind: 'button'; index: number }
  | { kind: 'axis'; index: number; sign: number }
  | { kind: 'hat'; index: number; direction: number }

export type PadLayout = Partial<Record<PadButton, PadSignal[]>>

/** A stick must come most of the way back before it can fire again, so that a small wobble does not repeat it. */
export const PRESSED = 0.6
export const RELEASED = 0.4

const HAT_DIRECTIONS = 8
/** A hat at rest reports a value beyond the range of an axis. */
const AXIS_LIMIT = 1.1

const button = (index: number): PadSignal => ({ kind: 'button', index })
const axis = (index: number, sign: number): PadSignal => ({ kind: 'axis', index, sign })

/** Triggers count as shoulders. */
export const STANDARD_LAYOUT: PadLayout = {
  A: [button(0)],
  B: [button(1)],
  X: [button(2)],
  Y: [button(3)],
  L: [button(4), button(6)],
  R: [button(5), button(7)],
  Select: [button(8)],
  Start: [button(9)],
  Up: [button(12), axis(1, -1)],
  Down: [button(13), axis(1, 1)],
  Left: [button(14), axis(0, -1)],
  Right: [button(15), axis(0, 1)],
}

/** How far a signal is given, up to 1. */
export function strengthOf(signal: PadSignal, { buttons, axes }: PadState): number {
  if (signal.kind === 'button') return Number(buttons[signal.index]?.pressed ?? false)
  const value = axes[signal.index] ?? 0
  if (signal.kind === 'axis') return value * signal.sign
  // An axis reads exactly 0 until it first reports, and that is no direction of a hat.
  if (isHatAtRest(value) || value === 0) return 0
  const turn = Math.abs(hatDirectionOf(value) - signal.direction)
  // A diagonal keeps a direction down, but does not press it.
  return turn === 0 ? 1 : turn === 1 || turn === HAT_DIRECTIONS - 1 ? (PRESSED + RELEASED) / 2 : 0
}

/** All that a pad is giving now. `hats` are the axes that are known to be hats. */
export function signalsOf(pad: PadState, hats: ReadonlySet<number>): PadSignal[] {
  const ofAxes = pad.axes.map((value, index): PadSignal =>
    hats.has(index) ? hat(index, value) : axis(index, Math.sign(value)),
  )
  return [...pad.buttons.map((_, index) => button(index)), ...ofAxes].filter((one) => strengthOf(one, pad) > PRESSED)
}

export function hat(index: number, value: number): PadSignal {
  return { kind: 'hat', index, direction: hatDirectionOf(value) }
}

export function isHatAtRest(value: number): boolean {
  return Math.abs(value) > AXIS_LIMIT
}

export function isSameSignal(one: PadSignal, other: PadSignal): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}

function hatDirectionOf(value: number): number {
  return Math.round(((value + 1) / 2) * (HAT_DIRECTIONS - 1))
}
