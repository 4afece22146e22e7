import { hat, isHatAtRest, isSameSignal, signalsOf, type PadSignal, type PadState } from './pad-layouts'

/** Time for a stick to stop swinging, and for a trigger to get back to the far end of its axis. */
const SETTLE_MS = 120

/** Tells what the player presses on a pad of which nothing is known, not even where its axes rest. */
export class SignalWatcher {
  readonly #hats = new Set<number>()
  /** What the pad was already giving when the wait for a press began. */
  #resting: PadSignal[] | undefined
  #pressed: PadSignal | undefined
  #lastHeld = { at: 0, axes: [] as readonly number[] }

  /** Takes each reading of the pad, and gives a signal once it has been pressed and let go. */
  read(pad: PadState, now: number): PadSignal | undefined {
    pad.axes.forEach((value, index) => isHatAtRest(value) && this.#hats.add(index))
    const signals = signalsOf(pad, this.#hats)
    const resting = (this.#resting ?? signals).filter((signal) => includes(signals, signal))
    const pressed = this.#pressed ?? signals.find((signal) => !includes(resting, signal))
    if (pressed && includes(signals, pressed)) this.#lastHeld = { at: now, axes: [...pad.axes] }
    const isFinished = pressed !== undefined && now - this.#lastHeld.at >= SETTLE_MS
    this.#resting = isFinished ? signals : resting
    this.#pressed = isFinished ? undefined : pressed
    if (!isFinished) return undefined
    // A hat shows what it is only at rest, which may be after its first press.
    const wasHat = pressed.kind === 'axis' && this.#hats.has(pressed.index)
    return wasHat ? hat(pressed.index, this.#lastHeld.axes[pressed.index]) : pressed
  }
}

function includes(signals: PadSignal[], signal: PadSignal): boolean {
  return signals.some((other) => isSameSignal(other, signal))
}
