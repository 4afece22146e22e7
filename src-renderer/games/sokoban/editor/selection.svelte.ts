import { cropped, type EditorGrid, type Rectangle } from '@shared/games/sokoban/editor-grid'
import type { Draft } from './draft.svelte'
import { areaBetween, areaOf, flattened, grownToFit, isWithin, lifted, movedToFit, type Layer } from './region'

interface Selected {
  /** The draft's grid. Any other change to that, such as a stroke or Undo, ends the selection. */
  on: EditorGrid
  area: Rectangle
  /** The corners that it was marked from and to. */
  marked?: [from: number, to: number]
  /** Once it is lifted. What it is moved across comes back, until it is deselected. */
  layer?: Layer
}

interface Drag {
  /** The selection when the drag began. */
  of: Selected
  start: number
  /** Absent while a new selection is being marked. */
  layer?: Layer
  moved?: Layer
  preview?: EditorGrid
}

/** A rectangle of the draft. Each move, turn or paste is stored at once, as one step to undo. */
export class Selection {
  private latest = $state.raw<Selected>()
  private begun = $state.raw<Drag>()

  constructor(private readonly draft: Draft) {}

  get area(): Rectangle | undefined {
    return this.drag?.moved ? areaOf(this.drag.moved) : this.selected?.area
  }

  get isLifted(): boolean {
    return Boolean(this.drag?.moved ?? this.selected?.layer)
  }

  get squares(): EditorGrid | undefined {
    return this.selected && cropped(this.draft.grid, this.selected.area)
  }

  /** The grid as it would be if the drag under way ended now. */
  get preview(): EditorGrid | undefined {
    return this.drag?.preview
  }

  private get selected(): Selected | undefined {
    return this.latest?.on === this.draft.grid ? this.latest : undefined
  }

  private get drag(): Drag | undefined {
    return this.begun?.of === this.selected ? this.begun : undefined
  }

  private get layer(): Layer | undefined {
    return this.selected && (this.selected.layer ?? lifted(this.draft.grid, this.selected.area))
  }

  covers(cell: number): boolean {
    return this.area !== undefined && isWithin(this.draft.grid, cell, this.area)
  }

  mark(from: number, to: number): Selected {
    const { grid } = this.draft
    return (this.latest = { on: grid, area: areaBetween(grid, from, to), marked: [from, to] })
  }

  /** Moves the free corner if it is at `from`, and otherwise starts there. */
  extend(from: number, to: number): void {
    const marked = this.selected?.marked
    this.mark(marked?.[1] === from ? marked[0] : from, to)
  }

  deselect(): void {
    this.latest = undefined
  }

  /** Within the selection, starts to drag it or a copy. Elsewhere, starts to mark a new one. */
  press(cell: number, { copying = false } = {}): void {
    const { selected, layer } = this
    if (!selected || !layer || !this.covers(cell)) this.begun = { of: this.mark(cell, cell), start: cell }
    else this.begun = { of: selected, start: cell, layer: copying ? { ...layer, under: this.draft.grid } : layer }
  }

  dragTo(cell: number): void {
    if (!this.drag) return
    const { start, layer } = this.drag
    const { width } = this.draft.grid
    if (layer) {
      const left = layer.left + (cell % width) - (start % width)
      const top = layer.top + Math.floor(cell / width) - Math.floor(start / width)
      const moved = movedToFit({ ...layer, left, top })
      this.begun = { ...this.drag, moved, preview: flattened(moved) }
    } else this.begun = { of: this.mark(start, cell), start }
  }

  release(): void {
    if (this.drag?.moved) this.place(this.drag.moved)
    this.begun = undefined
  }

  lift(): void {
    this.moveBy(0, 0)
  }

  moveBy(dx: number, dy: number): void {
    const { layer } = this
    if (layer) this.place(grownToFit({ ...layer, left: layer.left + dx, top: layer.top + dy }))
  }

  /** Turns or mirrors it about its middle. */
  reshape(reshaped: (squares: EditorGrid) => EditorGrid): void {
    const { layer } = this
    if (!layer) return
    const squares = reshaped(layer.squares)
    // Rounding towards zero brings it back to the same place after two turns.
    const left = layer.left + Math.trunc((layer.squares.width - squares.width) / 2)
    const top = layer.top + Math.trunc((layer.squares.height - squares.height) / 2)
    this.place(movedToFit({ ...layer, squares, left, top }))
  }

  /** Lays squares over the draft with their top left at `cell`, and selects them. */
  paste(squares: EditorGrid, cell: number): void {
    const { grid } = this.draft
    this.place(grownToFit({ under: grid, squares, left: cell % grid.width, top: Math.floor(cell / grid.width) }))
  }

  erase(): void {
    const { layer } = this
    if (layer) this.draft.change(layer.under)
    this.deselect()
  }

  private place(layer: Layer): void {
    this.draft.change(flattened(layer))
    this.latest = { on: this.draft.grid, area: areaOf(layer), layer }
  }
}
