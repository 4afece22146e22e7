import { InputError } from '@shared/errors'
import { countsOf } from '@shared/games/sokoban/metric'
import type { MarkedPushes } from '@shared/games/sokoban/play'
import { msg } from '@shared/messages'
import type { PlyRange } from '@shared/play'
import type { Solutions } from '../library/solutions'
import type { LevelSession } from './level-session'

/** The stored solution that the timeline shows, and which of its pushes lie in a range of its moves. */
export async function markedPushes(
  solutions: Solutions,
  levelSession: LevelSession,
  { from, to }: PlyRange,
): Promise<MarkedPushes> {
  if (levelSession.position.reverse) throw new InputError(msg('solver.range.inReverse'))
  const lurd = await levelSession.line()
  const solution = await solutions.find(levelSession.level, lurd)
  if (!solution) throw new InputError(msg('solver.range.notSolution'))
  const [before, last] = [from, to].map((ply) => countsOf(lurd.slice(0, ply)).pushes)
  if (last <= before) throw new InputError(msg('solver.range.noPush'))
  return { solution: solution.id, range: [before + 1, last] }
}
