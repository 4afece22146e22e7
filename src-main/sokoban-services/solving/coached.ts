import type { Coach } from '../../coach/coach'
import type { Sessions } from '../play/level-sessions'
import type { Solutions } from '../library/solutions'

/** Stores each Sokoban win that Solve finds, as the solver's, whether or not the player goes on to watch it. */
export function keepCoachedSolutions(
  coach: Coach,
  sessions: Sessions,
  solutions: Solutions,
  failed: (error: unknown) => void,
): void {
  coach.on('winningLine', (table, moves) => {
    if (table.play.game.info.name !== 'sokoban') return
    solutions.add(sessions.get(table.id).level, moves.join(''), { origin: 'solver' }).catch(failed)
  })
}
