import type { Component } from 'svelte'
import type { Exercise } from '@shared/practice'
import { api } from '../../bridge'
import { moduleOf } from '../../games/registry'
import { GameSession } from '../../play/game-session.svelte'
import type { BareBoardProps } from '../../play/scratch/bare-board'

export interface OpenExercise {
  exercise: Exercise
  session: GameSession
  Board: Component<BareBoardProps>
}

/** One pass through the positions that were due when it began. */
export class Sitting {
  /** The place of the position on screen, from 0. */
  index = $state(-1)
  /** The last position stays until the next is ready, so that the window never goes blank. */
  shown = $state.raw<OpenExercise | { error: unknown }>()
  /** Positions answered, and those of them that were right at the first try. */
  readonly tally = $state({ total: 0, right: 0 })
  private isChanging = false
  private isClosed = false

  constructor(readonly keys: string[]) {
    void this.next()
  }

  get isFinished(): boolean {
    return this.index === this.keys.length
  }

  count(wasRight: boolean): void {
    this.tally.total++
    if (wasRight) this.tally.right++
  }

  /** Goes on, after doing `first` to the position on screen. A second call meanwhile was meant for the same one, and is dropped. */
  async next(first?: (key: string) => Promise<void>): Promise<void> {
    if (this.isChanging || this.isFinished) return
    this.isChanging = true
    try {
      await first?.(this.keys[this.index])
      const key = this.keys.at(this.index + 1)
      const shown = key === undefined ? undefined : await open(key).catch((error: unknown) => ({ error }))
      this.closeSession()
      this.shown = shown
      this.index++
      if (this.isClosed) this.closeSession()
    } finally {
      this.isChanging = false
    }
  }

  close(): void {
    this.isClosed = true
    this.closeSession()
  }

  private closeSession(): void {
    if (this.shown && 'session' in this.shown) this.shown.session.close()
  }
}

async function open(key: string): Promise<OpenExercise> {
  const exercise = await api.practice.open({ key })
  const { default: Board } = await moduleOf(exercise.view.header.game).bareBoard()
  return { exercise, session: new GameSession(exercise.view), Board }
}
