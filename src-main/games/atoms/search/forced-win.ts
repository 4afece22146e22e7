import { Position } from './position'

/** Thrown when the work allowed has been spent. */
class OutOfWork extends Error {}

/**
 * An exhaustive search of a duel, for wins within a number of the attacker's turns. Unlike alpha-beta it prunes
 * nothing, so it also proves that there is no such win. Moves are squares of the layout.
 */
export class ForcedWinSearch {
  /** Moves played so far. */
  work = 0
  /** These two are by ply. */
  private readonly positions: Position[]
  private readonly killerMoves: number[] = []

  constructor(
    root: Position,
    private readonly maxWork: number,
  ) {
    this.positions = [root]
  }

  /** What `ask` answers, unless the work runs out first. */
  withinWork<Answer>(ask: () => Answer): Answer | undefined {
    try {
      return ask()
    } catch (error) {
      if (error instanceof OutOfWork) return undefined
      throw error
    }
  }

  /** Whether the side to move can force a win within `turns`. */
  wins(turns: number, ply = 0): boolean {
    return turns === 1 ? this.winsAtOnce(ply) : this.hasMove(ply, (move) => this.winsBy(move, turns, ply))
  }

  /** Whether `move` is the first of at most `turns` that force a win. */
  winsBy(move: number, turns: number, ply = 0): boolean {
    if (this.play(ply, move)) return true
    return turns > 1 && !this.hasMove(ply + 1, (reply) => this.survivesBy(reply, turns - 1, ply + 1))
  }

  /** Whether, after `move`, the other side cannot force a win within `turns`. */
  survivesBy(move: number, turns: number, ply = 0): boolean {
    return this.play(ply, move) || !this.wins(turns, ply + 1)
  }

  private winsAtOnce(ply: number): boolean {
    const { atoms, side } = this.positions[ply]
    return this.hasMove(ply, (move) => atoms[move] === (side | 1) && this.play(ply, move))
  }

  /** Tries the move that last worked at this ply, then explosions, then the rest. */
  private hasMove(ply: number, works: (move: number) => boolean): boolean {
    const position = this.positions[ply]
    const { atoms, side, layout } = position
    const killer = this.killerMoves[ply] ?? layout.squares[0]
    if (position.isOpen(killer) && works(killer)) return true
    for (const explodes of [true, false]) {
      for (const move of layout.squares) {
        if (move === killer || (atoms[move] === (side | 1)) !== explodes || !position.isOpen(move)) continue
        if (!works(move)) continue
        this.killerMoves[ply] = move
        return true
      }
    }
    return false
  }

  /** Says whether the move won. */
  private play(ply: number, move: number): boolean {
    if (++this.work > this.maxWork) throw new OutOfWork()
    const position = this.positions[ply]
    return (this.positions[ply + 1] ??= new Position(position.layout)).playFrom(position, move)
  }
}
