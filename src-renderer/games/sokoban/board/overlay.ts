import type { Suggestion } from '@shared/coach'
import type { Grid } from '@shared/game'
import { BOX, PLAYER } from '@shared/games/sokoban/squares'
import { Mark } from '../drawing/marks'
import type { Figure } from '../drawing/painter'
import { DOWN } from '../drawing/skin'
import type { LevelView } from '../play/level-view.svelte'
import { showDeadSquares } from '../preferences'
import { ghostsOf } from '../race/ghosts'
import { directionOfPhase } from './figures'

const GHOST_OPACITY = 0.55

/** Everything shown over the level itself, by the level's cells: warnings, the star, the start, picks and a hint. */
export function overlayOf(play: LevelView, grid: Grid): { marks: Uint8Array; figures: Figure[] } {
  const { picker, warnings, viewpoint, star, session } = play
  const marks = new Uint8Array(grid.cells.length)
  const figures: Figure[] = []
  const markAll = (cells: Uint8Array, mark: number): void => {
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) marks[cell] |= mark
  }

  if (showDeadSquares.value && warnings.dead) markAll(warnings.dead, Mark.dead)
  if (session.demonstrating) return { marks, figures }

  // The coach's own reason takes the warning's place.
  const stuck = session.marks.atFault?.length ? [] : (warnings.deadlock?.boxes ?? [])
  for (const box of stuck) if (grid.cells[box] & BOX) marks[box] |= Mark.fault
  if (star !== undefined) marks[star] |= Mark.star

  if (play.home !== undefined && !(grid.cells[play.home] & PLAYER)) {
    figures.push({ ...viewpoint.pointOf(play.home), pose: { facing: DOWN, stride: 0 }, opacity: GHOST_OPACITY / 2 })
  }

  if (play.target) figures.push(...ghostsOf(play.target, grid, viewpoint, marks))

  const { picked, reach, aim } = picker
  if (picked) marks[picked.cell] |= Mark.selected
  if (picked && reach) {
    markAll(reach.cells, picked.isBox ? Mark.destination : Mark.walk)
    for (const box of reach.movable) marks[box] |= Mark.movable
    if (picked.isBox && aim !== undefined && reach.cells[aim])
      figures.push({ ...viewpoint.pointOf(aim), opacity: GHOST_OPACITY })
  }
  if (aim !== undefined && picker.byKeys) marks[aim] |= Mark.aim

  if (session.suggestion && !picked) markSuggestion(session.suggestion, play, marks, figures)
  return { marks, figures }
}

/** Dots along the walk, a frame round the box, and an arrow on each square that it is pushed or pulled to. */
function markSuggestion(
  { phases }: Suggestion,
  { viewpoint, session }: LevelView,
  marks: Uint8Array,
  figures: Figure[],
): void {
  const firstPush = phases.findIndex((phase) => phase.kind !== 'walk')
  for (const [index, phase] of phases.entries()) {
    if (phase.kind === 'walk') {
      if (firstPush < 0 || index < firstPush) marks[phase.to[0]] |= Mark.walk
      continue
    }
    const box = phase.kind === 'pull' ? 0 : 1
    if (index === firstPush) marks[phase.from[box]] |= Mark.selected
    const arrow = viewpoint.screenDirection(directionOfPhase(phase, session.frame.grid.width))
    figures.push({ ...viewpoint.pointOf(phase.to[box]), arrow })
  }
}
