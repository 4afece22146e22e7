import { offsets } from '@shared/games/sokoban/squares'
import type { Draft } from './draft.svelte'
import { drawn, holds, lifted, lineBetween, rectangleBetween, type Sheet, type Tool } from '@shared/games/sokoban/sheet'

export type StrokeKind = 'freehand' | 'rectangle'

interface Stroke {
  kind: StrokeKind
  tool: Tool
  /** A stroke that starts on the tool's own piece takes such pieces away. */
  lifts: boolean
  start: number
  /** The draft's sheet when the stroke began, and with the stroke so far. */
  before: Sheet
  sheet: Sheet
}

/** The tool in hand and where it points. A whole stroke is one step to undo. */
export class Pencil {
  tool = $state<Tool>('wall')
  private point = $state.raw({ x: 2, y: 2 })
  private begun = $state.raw<Stroke>()

  constructor(private readonly draft: Draft) {}

  /** With the stroke under way, if there is one. */
  get sheet(): Sheet {
    return this.stroke?.sheet ?? this.draft.sheet
  }

  /** The cell pointed at, which stays on the sheet when that shrinks. */
  get cursor(): number {
    const { width, height } = this.draft.sheet
    return Math.min(this.point.y, height - 1) * width + Math.min(this.point.x, width - 1)
  }

  /** A key that changes the draft in mid-stroke, such as Undo, ends the stroke. */
  private get stroke(): Stroke | undefined {
    return this.begun?.before === this.draft.sheet ? this.begun : undefined
  }

  /** Points at a cell, drawing on the way if the pencil is down. */
  moveTo(cell: number): void {
    const { stroke, cursor, draft } = this
    this.point = { x: cell % draft.sheet.width, y: Math.floor(cell / draft.sheet.width) }
    if (!stroke) return
    const ink = stroke.lifts ? lifted : drawn
    const sheet =
      stroke.kind === 'freehand'
        ? ink(stroke.sheet, lineBetween(stroke.sheet, cursor, cell), stroke.tool)
        : ink(stroke.before, rectangleBetween(stroke.sheet, stroke.start, cell, stroke.tool === 'wall'), stroke.tool)
    this.begun = { ...stroke, sheet }
  }

  press(kind: StrokeKind = 'freehand', tool = this.tool): void {
    const { sheet } = this.draft
    const lifts = kind === 'freehand' && tool !== 'player' && holds(sheet, this.cursor, tool)
    this.begun = { kind, tool, lifts, start: this.cursor, before: sheet, sheet }
    this.moveTo(this.cursor)
  }

  release(): void {
    this.draft.change(this.sheet)
    this.begun = undefined
  }

  tap(tool = this.tool): void {
    this.press('freehand', tool)
    this.release()
  }

  /** Moves one square in a LuRd direction, stopping at the edge. */
  step(direction: number): void {
    const { width, cells } = this.draft.sheet
    const next = this.cursor + offsets(width)[direction]
    const staysInRow = Math.floor(next / width) === Math.floor(this.cursor / width)
    if (direction % 2 === 0 ? staysInRow : next >= 0 && next < cells.length) this.moveTo(next)
  }

  /** Draws on this square and the next. */
  drawStep(direction: number): void {
    const from = this.cursor
    this.step(direction)
    this.draft.change(drawn(this.draft.sheet, [from, this.cursor], this.tool))
  }
}
