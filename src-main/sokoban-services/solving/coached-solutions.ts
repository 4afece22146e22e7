import { joinMoves } from '@shared/moves'
import type { Coach } from '../../coach/coach'
import { applyPulls, forwardSolution } from '../../games/sokoban/rules/reverse'
import type { Solutions } from '../library/solutions'
import type { LevelSessions } from '../play/level-sessions'

/** Stores each Sokoban win that Solve finds, as the solver's, whether or not the player goes on to watch it. */
export function keepCoachedSolutions(
  coach: Coach,
  levelSessions: LevelSessions,
  solutions: Solutions,
  failed: (error: unknown) => void,
): void {
  coach.on('winningLine', (session, moves) => {
    if (session.timeline.game.info.name !== 'sokoban') return
    const { level, session: played } = levelSessions.get(session.id)
    const start = played.timeline.stateAt(0)
    const text = joinMoves(moves)
    const lurd = start.reverse ? forwardSolution(text, applyPulls(start, moves)) : text
    if (lurd !== undefined) solutions.add(level, lurd, { origin: 'solver' }).catch(failed)
  })
}
