import { InputError } from '@shared/errors'
import type { Snapshot, Solution } from '@shared/games/sokoban/library'
import type { Gesture, LevelInPlay, Reach } from '@shared/games/sokoban/play'
import { BOX, ROOM } from '@shared/games/sokoban/squares'
import { replayLurd, type SavedMoves } from '../../games/sokoban/formats/lurd'
import { boxReach, movableBoxes } from '../../games/sokoban/board/box-paths'
import { movesOfGesture } from '../../games/sokoban/rules/gestures'
import { Walker } from '../../games/sokoban/rules/walker'
import { obstaclesOf, type Position } from '../../games/sokoban/rules/position'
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

  /** Gives whether the gesture could be made. A won board takes none, so that a held key cannot spoil the win. */
  make(gesture: Gesture): boolean {
    const moves = this.session.timeline.isOver ? undefined : movesOfGesture(this.position, gesture)
    if (moves !== undefined) this.session.move([...moves])
    return moves !== undefined
  }

  /** Of the box on `cell`, or else of the player. */
  reach(cell: number): Reach {
    const { position } = this
    const isBox = position.cells[cell] & BOX && position.cells[cell] & ROOM
    if (isBox) return { cells: boxReach(position, cell), movable: [] }
    const cells = new Walker(position, obstaclesOf(position)).reach(position.player)
    return { cells, movable: movableBoxes(position, cells) }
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
