// The ways into the Sokoban play screen. Back returns to the screen that called them.
import type { Drawing, LevelRef } from '@shared/games/sokoban/library'
import type { LevelSource } from '@shared/games/sokoban/play'
import { go } from '../../state/navigation.svelte'

export type Recording = { solution: string; source?: LevelSource } | { lurd: string; source: LevelSource }

export function openLevel(place: LevelRef): void {
  go('sokoban', { source: sourceOf(place) })
}

/** Plays a level that is in no pack. A `trial`, such as the editor's, starts afresh and is not remembered. */
export function openLooseLevel(level: Drawing, { trial = false } = {}): void {
  go(trial ? 'sokoban-trial' : 'sokoban', { source: { ...sourceOf(level), trial } })
}

/** Without a level, the solution is shown on the last known drawing of its own. */
export function watchSolution(solution: string, level?: LevelRef | Drawing): void {
  watch({ solution, source: level && sourceOf(level) })
}

export function watchMoves(level: LevelRef | Drawing, lurd: string): void {
  watch({ lurd, source: sourceOf(level) })
}

function watch(recording: Recording): void {
  go('sokoban-watch', { recording })
}

/** A plain copy, since reactive state cannot be sent to the main process. */
function sourceOf(level: LevelRef | Drawing): LevelSource {
  if ('pack' in level) return { place: { pack: level.pack, number: level.number } }
  return { drawing: { rows: [...level.rows], title: level.title, author: level.author, notes: level.notes } }
}
