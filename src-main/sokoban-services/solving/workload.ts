import { InputError } from '@shared/errors'
import type { Drawing } from '@shared/games/sokoban/library'
import type { Metric } from '@shared/games/sokoban/metric'
import type { SolverOrder } from '@shared/games/sokoban/solver'
import { identify } from '../../games/sokoban/rules/key'
import { positionOfRows } from '../../games/sokoban/rules/position'
import type { Store } from '../../store/store'
import type { Library } from '../library/library'
import type { Workpiece } from './level-work'

/** The levels of an order. Each is read when its turn comes, since a long run may find the library changed. */
export interface Workload {
  title: string
  levels: number
  /** From 0. */
  piece(index: number): Promise<Workpiece>
}

/** Throws if the order cannot be carried out at all. */
export async function workloadOf(
  store: Store,
  library: Library,
  { target, task, metric }: SolverOrder,
): Promise<Workload> {
  if ('level' in target) {
    const { level, solution } = target
    const piece = (): Promise<Workpiece> => workpieceOf(library, level, metric, solution)
    if (!(await piece()).known && task === 'optimise')
      throw new InputError('This level has no solution to shorten yet.')
    return { title: level.title, levels: 1, piece }
  }
  await library.ready
  const pack = (await store.packs.list()).find(({ uuid }) => uuid === target.pack)
  if (!pack) throw new InputError('That pack is no longer in the library.')
  return {
    title: pack.title,
    levels: pack.levels,
    async piece(index) {
      const number = index + 1
      const level = await library.levels.drawing({ pack: pack.uuid, number })
      return level.key === null ? { number, title: level.title } : workpieceOf(library, level, metric)
    },
  }
}

async function workpieceOf(
  { solutions }: Library,
  level: Drawing,
  metric: Metric,
  chosen?: string,
): Promise<Workpiece> {
  const { key } = identify(positionOfRows(level.rows))
  const id = chosen ?? (await solutions.bests(key)).any?.[metric].id
  const known = id === undefined ? undefined : { id, lurd: (await solutions.recording(id, level)).lurd }
  return { level, number: level.number ?? 0, title: level.title, known }
}
