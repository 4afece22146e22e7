import type { Warnings } from '@shared/games/sokoban/play'
import type { Position } from '../../games/sokoban/position'
import type { Table } from '../../session/game-session'

/** Goes back to just before the push that caused the deadlock on the board, however much has been played since. */
export async function takeBackDeadlock(
  table: Table<Position>,
  warningsOf: (position: Position) => Promise<Warnings>,
): Promise<void> {
  const { play, version } = table
  const pushes = play.game.effort(play.state)
  if (pushes === 0 || !(await warningsOf(play.state)).deadlock) return
  // No push cures a deadlock, so the one that caused it can be found by halving.
  let [first, last] = [1, pushes]
  while (first < last && table.version === version) {
    const middle = (first + last) >> 1
    if ((await warningsOf(play.stateAt(play.plyOfEffort(middle)))).deadlock) last = middle
    else first = middle + 1
  }
  if (table.version === version) table.seek(play.plyOfEffort(first) - 1)
}
