import {
  drawn,
  holds,
  withoutPiece,
  lineBetween,
  rectangleBetween,
  type EditorGrid,
  type Tool,
} from '@shared/games/sokoban/editor-grid'
import { offsets } from '@shared/games/sokoban/squares'
import type { Draft } from './draft.svelte'

export type StrokeKind = 'freehand' | 'rectangle'

interface Stroke {
  kind: StrokeKind
  tool: Tool
  /** A stroke that starts on the tool's own piece takes such pieces away. */
  removes: boolean
  start: number
  /** The draft's grid when the stroke began, and with the stroke so far. */
  before: EditorGrid
  grid: EditorGrid
}

/** The chosen tool, the cursor and the stroke under way. A whole stroke is one step to undo. */
export class DrawingTool {
  tool = $state<Tool>('wall')
  private point = $state.raw({ x: 2, y: 2 })
  private begun = $state.raw<Stroke>()

  constructor(private readonly draft: Draft) {}

  /** With the stroke under way, if there is one. */
  get grid(): EditorGrid {
    return this.stroke?.grid ?? this.draft.grid
  }

  /** The cell pointed at, which stays on the grid when that shrinks. */
  get cursor(): number {
    const { width, height } = this.draft.grid
    return Math.min(this.point.y, height - 1) * width + Math.min(this.point.x, width - 1)
  }

  /** A key that changes the draft in mid-stroke, such as Undo, ends the stroke. */
  private get stroke(): Stroke | undefined {
    return this.begun?.before === this.draft.grid ? this.begun : undefined
  }

  /** Points at a cell, drawing on the way if a stroke is under way. */
  moveTo(cell: number): void {
    const { stroke, cursor, draft } = this
    this.point = { x: cell % draft.grid.width, y: Math.floor(cell / draft.grid.width) }
    if (!stroke) return
    const apply = stroke.removes ? withoutPiece : drawn
    const grid =
      stroke.kind === 'freehand'
        ? apply(stroke.grid, lineBetween(stroke.grid, cursor, cell), stroke.tool)
        : apply(stroke.before, rectangleBetween(stroke.grid, stroke.start, cell, stroke.tool === 'wall'), stroke.tool)
    this.begun = { ...stroke, grid }
  }

  press(kind: StrokeKind = 'freehand', tool = this.tool): void {
    const { grid } = this.draft
    const removes = kind === 'freehand' && tool !== 'player' && holds(grid, this.cursor, tool)
    this.begun = { kind, tool, removes, start: this.cursor, before: grid, grid }
    this.moveTo(this.cursor)
  }

  release(): void {
    this.draft.change(this.grid)
    this.begun = undefined
  }

  tap(tool = this.tool): void {
    this.press('freehand', tool)
    this.release()
  }

  /** Moves one square in a LuRd direction, stopping at the edge. */
  step(direction: number): void {
    const { width, cells } = this.draft.grid
    const next = this.cursor + offsets(width)[direction]
    const staysInRow = Math.floor(next / width) === Math.floor(this.cursor / width)
    if (direction % 2 === 0 ? staysInRow : next >= 0 && next < cells.length) this.moveTo(next)
  }

  /** Draws on this square and the next. */
  drawStep(direction: number): void {
    const from = this.cursor
    this.step(direction)
    this.draft.change(drawn(this.draft.grid, [from, this.cursor], this.tool))
  }
}
