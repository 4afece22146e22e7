import {
  contentOf,
  drawingOf,
  EMPTY_ROOM,
  ownHistory,
  storableHistory,
  type DraftDetails,
  type DraftHistory,
  type DraftStep,
  type StoredDraft,
} from '@shared/games/sokoban/drafts'
import { paddedRows, sameGrid, editorGridOf, withMargin, type EditorGrid } from '@shared/games/sokoban/editor-grid'
import type { OpenedDrawing } from '@shared/games/sokoban/ipc/editor'
import type { Drawing } from '@shared/games/sokoban/library'
import type { Setting } from '../../../state/settings.svelte'
import { patchBetween, patched } from './grid-patch'
import type { SetAside } from './set-aside'

interface Version {
  grid: EditorGrid
  details: DraftDetails
}

/**
 * The level being drawn, with unlimited undo. Every change is stored at once with the nearest steps of that, so a crash
 * costs nothing, and an unsaved level is set aside whenever another is opened.
 */
export class Draft {
  private history: DraftHistory
  private present: Version

  constructor(
    private readonly storage: Setting<StoredDraft | undefined>,
    private readonly setAside: SetAside,
  ) {
    const stored = storage.value?.version === 1 ? storage.value : undefined
    this.present = $state.raw(stored ? storedVersion(stored) : freshVersion(blankLevel('')))
    this.history = $state.raw(stored?.history ?? { past: [], future: [] })
    if (this.unsaved) setAside.remove(this.stored)
  }

  get grid(): EditorGrid {
    return this.present.grid
  }

  get details(): Readonly<DraftDetails> {
    return this.present.details
  }

  get drawing(): Drawing {
    return drawingOf(this.grid, this.details)
  }

  get unsaved(): boolean {
    return JSON.stringify(this.drawing) !== this.details.kept
  }

  get canUndo(): boolean {
    return this.history.past.length > 0
  }

  get canRedo(): boolean {
    return this.history.future.length > 0
  }

  change(grid: EditorGrid): void {
    if (!sameGrid(grid, this.grid)) this.advance({ grid, details: this.present.details })
  }

  setDetails(change: Partial<DraftDetails>): void {
    Object.assign(this.present.details, change)
    this.store()
  }

  markKept(): void {
    this.setDetails({ kept: JSON.stringify(this.drawing) })
  }

  /** Starts on another level. Undo brings this one back. */
  open(opened: OpenedDrawing): void {
    this.advance(freshVersion(opened))
  }

  /** Carries on with a drawing that was set aside. Undo takes back its own changes first. */
  resume(stored: StoredDraft): void {
    this.advance(storedVersion(stored), ownHistory(stored.history))
  }

  /** Shows the stored drawing, if a merge has put another there. */
  reload(): void {
    const stored = this.storage.value
    if (stored?.version === 1 && contentOf(stored) !== contentOf(this.stored)) this.resume(stored)
    else if (this.unsaved) this.setAside.remove(this.stored)
  }

  undo(): void {
    if (!this.canUndo) return
    const { past, future } = this.history
    const next = this.versionAfter(past[past.length - 1])
    this.show(next, { past: past.slice(0, -1), future: [...future, this.stepBackFrom(next)] })
  }

  redo(): void {
    if (!this.canRedo) return
    const { future } = this.history
    this.advance(this.versionAfter(future[future.length - 1]), { past: [], future: future.slice(0, -1) })
  }

  /** Goes on to `next`, which may bring steps of its own. */
  private advance(next: Version, { past, future }: DraftHistory = { past: [], future: [] }): void {
    this.show(next, { past: [...this.history.past, this.stepBackFrom(next), ...past], future })
  }

  private versionAfter(step: DraftStep): Version {
    return typeof step === 'string' ? { ...this.present, grid: patched(this.grid, step) } : storedVersion(step)
  }

  private stepBackFrom(next: Version): DraftStep {
    return next.details === this.present.details ? patchBetween(next.grid, this.grid) : this.stored
  }

  /** Each drawing is stored in its new place before it leaves the old one. */
  private show(next: Version, history: DraftHistory): void {
    const isAnotherLevel = next.details !== this.present.details
    if (isAnotherLevel && this.unsaved) {
      this.setAside.add({ ...this.stored, history: storableHistory(ownHistory(this.history)) })
    }
    this.present = next
    this.history = history
    this.store()
    if (isAnotherLevel && this.unsaved) this.setAside.remove(this.stored)
  }

  /** Without its history. */
  private get stored(): StoredDraft {
    return { ...$state.snapshot(this.present.details), version: 1, rows: paddedRows(this.grid) }
  }

  private store(): void {
    this.storage.value = { ...this.stored, history: storableHistory(this.history) }
  }
}

export function blankLevel(author: string): OpenedDrawing {
  return { drawing: { rows: EMPTY_ROOM, title: '', author } }
}

function freshVersion({ drawing, copy }: OpenedDrawing): Version {
  const { rows, title, author = '', notes = '' } = drawing
  const version = versionOf(withMargin(editorGridOf(rows)), { title, author, notes, copy, kept: '' })
  version.details.kept = JSON.stringify(drawingOf(version.grid, version.details))
  return version
}

function storedVersion(stored: StoredDraft): Version {
  return versionOf(editorGridOf(stored.rows), stored)
}

function versionOf(grid: EditorGrid, { title, author, notes, copy, kept, solution }: DraftDetails): Version {
  const details = $state({ title, author, notes, copy, kept, solution })
  return { grid, details }
}
