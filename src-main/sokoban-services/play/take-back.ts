import type { Warnings } from '@shared/games/sokoban/play'
import type { Position } from '../../games/sokoban/rules/position'
import type { GameSession } from '../../session/game-session'

/** Goes back to just before the push that caused the deadlock on the board, however much has been played since. */
export async function takeBackDeadlock(
  session: GameSession<Position>,
  warningsOf: (position: Position) => Promise<Warnings>,
): Promise<void> {
  const { timeline, version } = session
  const pushes = timeline.game.effort(timeline.state)
  if (pushes === 0 || !(await warningsOf(timeline.state)).deadlock) return
  // No push cures a deadlock, so the one that caused it can be found by halving.
  let [first, last] = [1, pushes]
  while (first < last && session.version === version) {
    const middle = (first + last) >> 1
    if ((await warningsOf(timeline.stateAt(timeline.plyOfEffort(middle)))).deadlock) last = middle
    else first = middle + 1
  }
  if (session.version === version) session.seek(timeline.plyOfEffort(first) - 1)
}
