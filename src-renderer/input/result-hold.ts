const HOLD_MS = 1000
/** Presses that follow each other this closely are one burst, and the hold lasts until it ends. */
const BURST_GAP_MS = 400

/** Ignores presses for a moment after a game ends, so that one meant for the board does not dismiss the result. */
export class ResultHold {
  /** The command that each chord has meant in this game. A chord that operated a focused control meant none. */
  private readonly meanings = new Map<string, string | undefined>()
  private until = 0

  constructor(private readonly now = () => performance.now()) {}

  get isOn(): boolean {
    return this.now() < this.until
  }

  /** The game has ended, and its last move is still to be shown. */
  begin(): void {
    this.until = Infinity
  }

  resultShown(): void {
    if (this.until === Infinity) this.until = this.now() + HOLD_MS
  }

  end(): void {
    this.until = 0
  }

  changeGame(): void {
    this.end()
    this.meanings.clear()
  }

  note(chords: readonly string[], command?: string): void {
    if (!this.isOn) for (const chord of chords) this.meanings.set(chord, command)
  }

  /** Whether to drop a press, because it has been used in the game and would now run another `command`. */
  drops(chords: readonly string[], command?: string): boolean {
    const dropped =
      this.isOn && chords.some((chord) => this.meanings.has(chord) && this.meanings.get(chord) !== command)
    if (dropped) this.until = Math.max(this.until, this.now() + BURST_GAP_MS)
    return dropped
  }
}

export const resultHold = new ResultHold()
