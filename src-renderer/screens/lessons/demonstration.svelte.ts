import type { Grid } from '@shared/game'
import type { ShownScene } from '@shared/lessons'
import { t } from '@shared/messages'
import type { GameSession } from '../../play/game-session.svelte'
import { announce } from '../../state/notices.svelte'
import { motionFactor } from '../../state/preferences.svelte'

/** At a young reader's pace. */
const READING_MS = { start: 700, character: 50 }
/** How long the pointer rests on a move before it is made, and the board after it. */
const HOLD_MS = { pointer: 900, result: 1000 }

/**
 * Plays a lesson's scenes on a copy of a session's board, so that nothing is saved or counts as help. It goes on by
 * itself, unless motion is off or the player has taken over with `advance`.
 */
export class Demonstration {
  /** Of the scene on show. */
  index = $state<number>()
  private isStepped = false
  /** The grid that was last put on show, by which the session's later changes are told from ours. */
  private shownGrid = $state.raw<Grid>()
  /** Counts the runs, so that one that was stopped can tell. */
  private run = 0
  private endWait?: () => void

  constructor(
    private readonly session: GameSession,
    readonly scenes: ShownScene[],
  ) {}

  /** False as soon as anything else takes the board back, such as a click, a move or a hint. */
  get isPlaying(): boolean {
    return this.index !== undefined && this.session.frame.grid === this.shownGrid
  }

  async play(): Promise<void> {
    const run = ++this.run
    this.isStepped = motionFactor() === 0
    for (const action of this.actions()) {
      await action
      if (run !== this.run) return
      if (!this.isPlaying) break
    }
    this.stop()
  }

  /** Goes on now, and from here on only when asked. */
  advance(): void {
    this.isStepped = true
    this.endWait?.()
  }

  stop(): void {
    this.run++
    if (this.isPlaying) void this.session.demonstrate()
    this.index = undefined
    this.endWait?.()
  }

  private *actions(): Generator<Promise<void>> {
    for (const [index, { caption, marked, moves, grid }] of this.scenes.entries()) {
      this.index = index
      let readingMs = READING_MS.start + READING_MS.character * t(caption).length
      if (moves.length === 0) {
        void this.show([], grid, { highlighted: marked })
        yield this.wait(readingMs)
      }
      for (const move of moves) {
        void this.show([], move.grid, { pointed: move })
        yield this.wait(Math.max(readingMs, HOLD_MS.pointer))
        readingMs = 0
        announce(t(move.narration))
        yield this.show(move.phases, move.grid, {})
      }
      const following = this.scenes[index + 1]
      const isResultKept = following && !following.restarts
      if (moves.length > 0 && !(this.isStepped && isResultKept))
        yield this.wait(HOLD_MS.result * (isResultKept ? 1 : 2))
    }
  }

  private show(...[phases, grid, marks]: Required<Parameters<GameSession['demonstrate']>>): Promise<void> {
    const shown = this.session.demonstrate(phases, grid, { ...marks, isExample: true })
    this.shownGrid = this.session.frame.grid
    return shown
  }

  private wait(ms: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>()
    this.endWait = resolve
    if (!this.isStepped) setTimeout(resolve, ms * Math.max(1, motionFactor()))
    return promise
  }
}
