import { InputError } from '@shared/errors'
import type { Snapshot, Solution } from '@shared/games/sokoban/library'
import type { LevelInPlay } from '@shared/games/sokoban/play'
import { replayLurd, type SavedMoves } from '../../games/sokoban/formats/lurd'
import type { Position } from '../../games/sokoban/rules/position'
import { forwardSolution, withJump, withoutJump } from '../../games/sokoban/rules/reverse'
import type { GameSession } from '../../session/game-session'

/** A level on a session: what Sokoban adds to the play that every game shares. */
export class LevelSession {
  constructor(
    readonly session: GameSession<Position>,
    readonly level: LevelInPlay,
    /** The stored solution that is being watched. */
    readonly solution?: Solution,
  ) {}

  get position(): Position {
    return this.session.timeline.state
  }

  /** The moves that solve the level forwards, if the session is won. */
  winningMoves(): string | undefined {
    const { timeline } = this.session
    if (!timeline.isOver) return undefined
    return timeline.state.reverse
      ? forwardSolution(timeline.moves.join(''), timeline.state)
      : this.line().slice(0, timeline.ply)
  }

  /** The whole current line, redo included, with capitals for pushes. */
  line(): string {
    const { timeline } = this.session
    const letters = timeline.history.line.join('')
    return timeline.state.reverse ? letters : replayLurd(timeline.stateAt(0), letters).lurd
  }

  snapshot(): SavedMoves & Pick<Snapshot, 'helped'> {
    const { ply, record } = this.session.timeline
    const saved = this.position.reverse ? withJump(this.line(), ply) : { lurd: this.line(), ply, reverse: false }
    // At the start of a fresh try, the moves ahead may still be those of a helped one.
    return { ...saved, helped: record.helped || this.session.timeline.isOnHelpedLine }
  }

  /** The attempt so far stays in the history, as a branch. */
  restore(saved: Pick<Snapshot, 'lurd' | 'ply' | 'reverse'> & { helped?: boolean }): void {
    const start = this.session.timeline.stateAt(0)
    if (saved.reverse !== Boolean(start.reverse)) {
      throw new InputError(`These moves are for ${saved.reverse ? 'reverse' : 'forward'} play.`)
    }
    const { moves, ply } = saved.reverse
      ? withoutJump(start, saved)
      : { ...saved, moves: replayLurd(start, saved.lurd).lurd }
    this.session.restore([...moves], ply)
    if (saved.helped) this.session.markHelped()
  }
}
