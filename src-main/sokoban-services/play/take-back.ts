import type { Position } from '../../games/sokoban/rules/position'
import type { Jobs } from '../../jobs/jobs'
import { runQuery } from '../../jobs/queries'
import type { GameSession } from '../../session/game-session'

/** Goes back to just before the push that caused the deadlock on the board, however much has been played since. */
export async function takeBackDeadlock(jobs: Jobs, session: GameSession<Position>): Promise<void> {
  const { timeline, version } = session
  const isDeadlocked = async (position: Position): Promise<boolean> =>
    (await runQuery(jobs, timeline.game, position, 'sokoban.warnings', undefined)).deadlock !== undefined
  const pushes = timeline.game.effort(timeline.state)
  if (pushes === 0 || !(await isDeadlocked(timeline.state))) return
  // No push undoes a deadlock, so the one that caused it can be found by binary search.
  let [first, last] = [1, pushes]
  while (first < last && session.version === version) {
    const middle = (first + last) >> 1
    if (await isDeadlocked(timeline.stateAt(timeline.plyOfEffort(middle)))) last = middle
    else first = middle + 1
  }
  if (session.version === version) session.seek(timeline.plyOfEffort(first) - 1)
}
