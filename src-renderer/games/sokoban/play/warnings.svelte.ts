import type { Deadlock } from '@shared/games/sokoban/play'
import type { GameSession } from '../../../play/game-session.svelte'
import { showDeadSquares, warnOfDeadlocks } from '../preferences'

/** Keeps a session's warnings up to date, for as long as the calling component is mounted. */
export class Warnings {
  dead = $state.raw<Uint8Array>()
  private found = $state.raw<Deadlock>()
  /** Rises whenever a box may have moved. Walking changes no warning. */
  private boxVersion = $state(0)
  /** The `boxVersion` that was last asked about and answered. */
  private examined = $state<number>()
  private isAsking = false

  constructor(private readonly session: GameSession) {
    let { effort } = session.state
    session.onUpdate((update) => {
      const cause = 'cause' in update ? update.cause : 'seek'
      if (cause !== 'seek' && update.state.effort === effort) return
      effort = update.state.effort
      // Going back may have removed the deadlock, so the warning goes at once.
      if (cause === 'seek' || cause === 'undo') this.found = undefined
      this.boxVersion++
    })
    $effect(() => {
      const isWanted = !session.header.scratch && (warnOfDeadlocks.value || showDeadSquares.value)
      if (isWanted && this.examined !== this.boxVersion && !this.isAsking) void this.examine(this.boxVersion)
    })
  }

  get deadlock(): Deadlock | undefined {
    return warnOfDeadlocks.value ? this.found : undefined
  }

  /** One question at a time, so that a huge level's slower answers never pile up. */
  private async examine(boxVersion: number): Promise<void> {
    this.isAsking = true
    try {
      const { dead, deadlock } = await this.session.query('sokoban.warnings', undefined)
      this.dead ??= dead
      if (boxVersion === this.boxVersion) this.found = deadlock
    } finally {
      this.isAsking = false
      this.examined = boxVersion
    }
  }
}
