import type { Grid, Phase } from '@shared/game'
import { msg, sentences } from '@shared/messages'
import type { PlayChange } from '@shared/play'
import type { Timeline } from './timeline'

/** A longer run of moves is shown as a jump. */
const MAX_ANIMATED_MOVES = 600

export type BoardChange = Omit<PlayChange, 'state'>

/** Describes the change from `before`, at `fromPly` of the same line, to the play's present position. */
export function describeChange(
  timeline: Timeline,
  before: unknown,
  fromPly: number,
  cause: PlayChange['cause'],
): BoardChange {
  const { game, state, ply } = timeline
  const phases: Phase[] = []
  let narration = game.describe(state)
  if (cause !== 'seek' && Math.abs(ply - fromPly) <= MAX_ANIMATED_MOVES) {
    const moves = timeline.history.line.slice(Math.min(ply, fromPly), Math.max(ply, fromPly))
    game.apply(cause === 'undo' ? state : before, moves, phases)
    narration = cause === 'undo' ? sentences(msg('play.undone'), narration) : game.narrate(before, moves, state)
  }
  return { cause, phases, narration, ...gridDifference(game.grid(before), game.grid(state)) }
}

function gridDifference(before: Grid, after: Grid): Pick<PlayChange, 'changed' | 'values'> {
  const changed: number[] = []
  for (let cell = 0; cell < after.cells.length; cell++) if (before.cells[cell] !== after.cells[cell]) changed.push(cell)
  return { changed, values: changed.map((cell) => after.cells[cell]) }
}
