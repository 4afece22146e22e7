import { InputError } from '@shared/errors'
import type { Snapshot, Solution } from '@shared/games/sokoban/library'
import { measuresOf, type Measures } from '@shared/games/sokoban/measures'
import type { LevelInPlay } from '@shared/games/sokoban/play'
import { mostHelp } from '@shared/help'
import { msg } from '@shared/messages'
import type { SavedMoves } from '../../games/sokoban/formats/lurd'
import type { Position } from '../../games/sokoban/rules/position'
import { forwardSolution, isWon, withJump, withoutJump } from '../../games/sokoban/rules/reverse'
import type { GameSession } from '../../session/game-session'
import type { MoveText } from '../move-text/move-text'
import type { MoveRange } from '../move-text/tasks'

/** A game session with the level that is being played or watched in it. */
export class LevelSession {
  constructor(
    private readonly moveText: MoveText,
    readonly session: GameSession<Position>,
    readonly level: LevelInPlay,
    /** The stored solution that is being watched. */
    readonly solution?: Solution,
  ) {}

  get position(): Position {
    return this.session.timeline.state
  }

  /** The moves that solve the level forwards, if the game is won at `ply`. */
  winningMoves(ply = this.session.timeline.ply): string | undefined {
    const { timeline } = this.session
    const state = timeline.stateAt(ply)
    if (!isWon(state)) return undefined
    const moves = timeline.history.line.text(0, ply)
    return state.reverse ? forwardSolution(moves, state) : moves
  }

  /** The current line with capitals for pushes: by default all of it, the moves to redo included. */
  line(range: Omit<MoveRange, 'start' | 'text'> = {}): Promise<string> {
    const { timeline } = this.session
    return this.moveText.formatMoves({ ...range, start: timeline.stateAt(0), text: timeline.history.line.text() })
  }

  /** Of the moves made so far. Pulls are measured as the pushes that undo them. */
  async measures(): Promise<Measures> {
    const lurd = await this.line({ to: this.session.timeline.ply })
    return measuresOf(this.position.reverse ? Buffer.from(lurd, 'latin1').reverse().toString('latin1') : lurd)
  }

  async snapshot(): Promise<SavedMoves & Pick<Snapshot, 'helped' | 'help'>> {
    const { ply, record, isOnHelpedLine } = this.session.timeline
    // At the start of a new attempt, the moves to redo may still be those of a helped one.
    const helped = record.helped || isOnHelpedLine
    const help = mostHelp(record.help, isOnHelpedLine ? record.earlierHelp : undefined)
    const lurd = await this.line()
    return { ...(this.position.reverse ? withJump(lurd, ply) : { lurd, ply, reverse: false }), helped, help }
  }

  /** The attempt so far stays in the history, as a branch. */
  async restore(saved: SavedMoves & Partial<Pick<Snapshot, 'helped' | 'help'>>): Promise<void> {
    const start = this.session.timeline.stateAt(0)
    if (saved.reverse !== Boolean(start.reverse)) {
      throw new InputError(msg(saved.reverse ? 'sokoban.movesForReverse' : 'sokoban.movesForForward'))
    }
    const { moves, ply } = saved.reverse ? withoutJump(start, saved) : { moves: saved.lurd, ply: saved.ply }
    await this.session.restore(moves, ply)
    if (saved.helped) this.session.inheritHelp(saved.help)
  }
}
