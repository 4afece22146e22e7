import { contentOf, drawingOf, EMPTY_ROOM, type DraftDetails, type StoredDraft } from '@shared/games/sokoban/drafts'
import { paddedRows, sameGrid, editorGridOf, withMargin, type EditorGrid } from '@shared/games/sokoban/editor-grid'
import type { OpenedDrawing } from '@shared/games/sokoban/ipc/editor'
import type { Drawing } from '@shared/games/sokoban/library'
import type { Setting } from '../../../state/settings.svelte'
import type { SetAside } from './set-aside'

interface Version {
  grid: EditorGrid
  details: DraftDetails
}

/**
 * The level being drawn, with unlimited undo. Every change is stored at once, so a crash costs nothing, and an unsaved
 * level is set aside whenever another is opened.
 */
export class Draft {
  private past = $state.raw<Version[]>([])
  private future = $state.raw<Version[]>([])
  private present: Version

  constructor(
    private readonly storage: Setting<StoredDraft | undefined>,
    private readonly setAside: SetAside,
  ) {
    const stored = storage.value
    this.present = $state.raw(stored?.version === 1 ? storedVersion(stored) : freshVersion(blankLevel('')))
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
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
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

  /** Carries on with a drawing that was set aside. */
  resume(stored: StoredDraft): void {
    this.advance(storedVersion(stored))
  }

  /** Shows the stored drawing, if a merge has put another there. */
  reload(): void {
    const stored = this.storage.value
    if (stored?.version === 1 && contentOf(stored) !== contentOf(this.stored)) this.resume(stored)
    else if (this.unsaved) this.setAside.remove(this.stored)
  }

  undo(): void {
    if (!this.canUndo) return
    this.future = [...this.future, this.present]
    this.show(this.past[this.past.length - 1])
    this.past = this.past.slice(0, -1)
  }

  redo(): void {
    if (this.canRedo) this.advance(this.future[this.future.length - 1], this.future.slice(0, -1))
  }

  private advance(next: Version, future: Version[] = []): void {
    this.past = [...this.past, this.present]
    this.future = future
    this.show(next)
  }

  /** Each drawing is stored in its new place before it leaves the old one. */
  private show(next: Version): void {
    const isAnotherLevel = next.details !== this.present.details
    if (isAnotherLevel && this.unsaved) this.setAside.add(this.stored)
    this.present = next
    this.store()
    if (isAnotherLevel && this.unsaved) this.setAside.remove(this.stored)
  }

  private get stored(): StoredDraft {
    return { ...$state.snapshot(this.present.details), version: 1, rows: paddedRows(this.grid) }
  }

  private store(): void {
    this.storage.value = this.stored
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

function versionOf(grid: EditorGrid, { title, author, notes, copy, kept }: DraftDetails): Version {
  const details = $state({ title, author, notes, copy, kept })
  return { grid, details }
}
