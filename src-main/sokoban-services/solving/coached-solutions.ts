import type { Coach } from '../../coach/coach'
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
    solutions.add(levelSessions.get(session.id).level, moves.join(''), { origin: 'solver' }).catch(failed)
  })
}
