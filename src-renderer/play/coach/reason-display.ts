import type { Explanation } from '@shared/coach'
import type { GameSession } from '../game-session.svelte'
import { sleep } from '../playback.svelte'

const HOLD_MS = { beforeMoves: 900, afterMoves: 1500, marksAlone: 2500 }
const POLL_MS = 30

/** Shows a reason on a session's board: its cells, and its moves played out on a copy. */
export class ReasonDisplay {
  private playing?: AbortController

  constructor(private readonly session: GameSession) {}

  /** Marks the reason's cells, if they are those of the present board. */
  mark(explanation: Explanation | undefined): void {
    const atFault = explanation?.grid ? undefined : explanation?.reason.cells
    this.session.marks = { ...this.session.marks, atFault }
  }

  /** The real board comes back at the end, or at any key, click or change. */
  async play(explanation: Explanation): Promise<void> {
    const { session } = this
    const { reason, grid, leadUp, phases } = explanation
    this.stop()
    const { signal } = (this.playing = new AbortController())
    const stopListening = session.onUpdate(() => this.stop())
    signal.addEventListener('abort', () => {
      stopListening()
      void session.demonstrate()
    })
    // The first wait lets the click that asked for this go by.
    do await sleep(POLL_MS)
    while (session.animating && !signal.aborted)
    if (signal.aborted) return
    addEventListener('keydown', () => this.stop(), { signal, capture: true })
    addEventListener('click', () => this.stop(), { signal })

    const stages = [
      () => session.demonstrate(leadUp),
      () => session.demonstrate([], grid, { atFault: reason.cells }),
      ...(phases.length > 0
        ? [() => sleep(HOLD_MS.beforeMoves), () => session.demonstrate(phases, grid), () => sleep(HOLD_MS.afterMoves)]
        : [() => sleep(HOLD_MS.marksAlone)]),
    ]
    for (const stage of stages) {
      await stage()
      if (signal.aborted || !session.demonstrating) break
    }
    if (!signal.aborted) this.stop()
  }

  stop(): void {
    this.playing?.abort()
    this.playing = undefined
  }
}
