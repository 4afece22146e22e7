import {
  areaAround,
  drawn,
  holds,
  withoutPiece,
  lineBetween,
  rectangleBetween,
  type EditorGrid,
  type Tool,
} from '@shared/games/sokoban/editor-grid'
import type { Draft } from './draft.svelte'
import { cornersOf } from './region'
import { Selection } from './selection.svelte'
import { withImages, type Symmetry } from './symmetry'

export const MODES = ['draw', 'fill', 'select'] as const
export type Mode = (typeof MODES)[number]

export type StrokeKind = 'freehand' | 'rectangle'

/** In LuRd order. */
const STEPS: [dx: number, dy: number][] = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
]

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
  mode = $state<Mode>('draw')
  symmetry = $state<Symmetry>('none')
  readonly selection: Selection
  private point = $state.raw({ x: 2, y: 2 })
  private begun = $state.raw<Stroke>()

  constructor(private readonly draft: Draft) {
    this.selection = new Selection(draft)
  }

  /** With the stroke or the drag under way, if there is one. */
  get grid(): EditorGrid {
    return this.stroke?.grid ?? this.selection.preview ?? this.draft.grid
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

  /** Another tool is for drawing with, so it ends selecting. */
  choose(tool: Tool): void {
    this.tool = tool
    if (this.mode === 'select') this.mode = 'draw'
  }

  /** Points at a cell, drawing or dragging on the way if a button is down. */
  moveTo(cell: number): void {
    const { stroke, cursor, draft } = this
    this.point = { x: cell % draft.grid.width, y: Math.floor(cell / draft.grid.width) }
    this.selection.dragTo(cell)
    if (!stroke) return
    const { kind, tool, before, start } = stroke
    const isFreehand = kind === 'freehand'
    const squares = isFreehand
      ? lineBetween(before, cursor, cell)
      : rectangleBetween(before, start, cell, tool === 'wall')
    const apply = stroke.removes ? withoutPiece : drawn
    this.begun = { ...stroke, grid: apply(isFreehand ? stroke.grid : before, this.symmetric(squares, tool), tool) }
  }

  press(kind: StrokeKind = 'freehand', tool = this.tool): void {
    if (this.mode === 'fill') return this.fill(tool)
    const { grid } = this.draft
    const removes = kind === 'freehand' && tool !== 'player' && holds(grid, this.cursor, tool)
    this.selection.deselect()
    this.begun = { kind, tool, removes, start: this.cursor, before: grid, grid }
    this.moveTo(this.cursor)
  }

  release(): void {
    if (this.stroke) this.draft.change(this.stroke.grid)
    this.begun = undefined
    this.selection.release()
  }

  /** Draws or fills at the cursor. While selecting, it selects the square, then lifts it, then puts it down. */
  tap(): void {
    const { selection, cursor } = this
    if (this.mode !== 'select') {
      this.press()
      this.release()
    } else if (selection.isLifted) selection.deselect()
    else if (selection.area) selection.lift()
    else selection.mark(cursor, cursor)
  }

  /** The selection, or else the square at the cursor. */
  erase(): void {
    if (this.selection.area) this.selection.erase()
    else this.draw([this.cursor], 'floor')
  }

  /** Moves the cursor, or a lifted selection, one square in a LuRd direction. */
  step(direction: number): void {
    if (this.mode === 'select' && this.selection.isLifted) this.moveSelection(...STEPS[direction])
    else this.stepCursor(direction)
  }

  /** Draws on this square and the next, or selects them. */
  drawStep(direction: number): void {
    const from = this.cursor
    this.stepCursor(direction)
    if (this.mode === 'select') this.selection.extend(from, this.cursor)
    else this.draw([from, this.cursor], this.tool)
  }

  /** The cursor goes to its leading corner, so that a large grid scrolls with it. */
  moveSelection(dx: number, dy: number): void {
    const { selection, draft } = this
    selection.moveBy(dx, dy)
    if (selection.area) this.moveTo(cornersOf(draft.grid, selection.area)[dx + dy > 0 ? 1 : 0])
  }

  private stepCursor(direction: number): void {
    const { width, height } = this.draft.grid
    const [dx, dy] = STEPS[direction]
    const [x, y] = [(this.cursor % width) + dx, Math.floor(this.cursor / width) + dy]
    if (x >= 0 && y >= 0 && x < width && y < height) this.moveTo(y * width + x)
  }

  /** The selection if the cursor is in it, or else the area of like squares there. */
  private fill(tool: Tool): void {
    const { cursor, selection } = this
    const { grid } = this.draft
    const area = selection.covers(cursor) ? selection.area : undefined
    const squares = area ? rectangleBetween(grid, ...cornersOf(grid, area), false) : areaAround(grid, cursor)
    this.draw(tool === 'player' ? [cursor] : squares, tool)
  }

  private draw(squares: number[], tool: Tool): void {
    this.draft.change(drawn(this.draft.grid, this.symmetric(squares, tool), tool))
  }

  private symmetric(squares: number[], tool: Tool): number[] {
    return tool === 'player' ? squares : withImages(this.draft.grid, squares, this.symmetry)
  }
}
