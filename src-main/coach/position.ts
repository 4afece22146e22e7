import type { PositionQuestion } from '../jobs/tasks/position'
import type { Timeline } from '../session/timeline'

/** A position of the timeline's current line, to send to a worker. */
export function positionAt({ record, history }: Timeline, ply: number): PositionQuestion {
  return { game: record.game, id: record.id, setup: record.setup, moves: history.line.upTo(ply) }
}
