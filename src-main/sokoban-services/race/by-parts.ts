import { Level } from '../../games/sokoban/board/level'
import { lurdOfPushes } from '../../games/sokoban/board/placements'
import { replayLurd } from '../../games/sokoban/formats/lurd'
import type { Position } from '../../games/sokoban/rules/position'
import { BeamContext } from '../../games/sokoban/search/optimiser/beam-context'
import { BeamSearch } from '../../games/sokoban/search/optimiser/beam-search'
import { drawSettings, SCHEDULES, widestBeam } from '../../games/sokoban/search/optimiser/beam-settings'
import { routeOfLurd } from '../../games/sokoban/search/optimiser/route'
import { Segment } from '../../games/sokoban/search/optimiser/segment'
import type { JobControl } from '../../jobs/control'
import { startSearch, type SearchProgress, type ThreadShare } from '../../jobs/search'
import { TracedLine } from './traced-line'

/** A stretch of this many pushes can be taken in at a glance. */
export const PART_PUSHES = 12
/** Each pass cuts the solution in other places, since waste may lie across a cut. */
const PASSES = [
  { pushes: PART_PUSHES, first: PART_PUSHES },
  { pushes: PART_PUSHES, first: PART_PUSHES / 2 },
  { pushes: PART_PUSHES / 2, first: PART_PUSHES / 4 },
]

interface Question {
  start: Position
  lurd: string
  share: ThreadShare
  /** The positions to keep after each push. */
  beam: number
}

/** The same pushes without loops, joined by the shortest walks. */
export function tidied(level: Level, line: TracedLine): string {
  return lurdOfPushes(level.start, routeOfLurd(level, line.withoutLoops()).pushes)
}

/** Solutions that each differ from the given one only within short parts. */
export function optimiseByParts({ start, lurd, share, beam }: Question, control: JobControl<SearchProgress>): string[] {
  const search = startSearch(share, control)
  const level = new Level(start)
  const whole = routeOfLurd(level, tidied(level, new TracedLine(level, replayLurd(start, lurd).lurd)))
  const context = new BeamContext(level)
  const { styles } = SCHEDULES.moves
  const width = Math.min(beam, widestBeam(context, PART_PUSHES, search.memoryBytes))
  const lines: string[] = []
  for (const { pushes, first } of PASSES) {
    if (search.shouldStop()) break
    let route = whole
    // From the end, so that a shortened part moves no other. The push after each part stays, which keeps them apart.
    const period = pushes + 1
    for (let end = first + period * Math.ceil((whole.pushes.length - first) / period); end > 0; end -= period) {
      const [from, to] = [Math.max(0, end - pushes), Math.min(end, whole.pushes.length)]
      if (from >= to) continue
      const settings = drawSettings(context, styles.at(-1)!, width, search.random)
      route = new BeamSearch(context, new Segment(context, route, from, to), settings).run(search.shouldStop)
      search.progress(context.positions)
      if (search.shouldStop()) break
    }
    lines.push(lurdOfPushes(start, route.pushes))
  }
  return lines
}
