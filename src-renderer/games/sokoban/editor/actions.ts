import type { StoredDraft } from '@shared/games/sokoban/drafts'
import {
  flipped,
  mirrored,
  resized,
  shifted,
  TOOLS,
  trimmed,
  turnedClockwise,
  type EditorGrid,
  type Tool,
} from '@shared/games/sokoban/editor-grid'
import type { OpenedDrawing } from '@shared/games/sokoban/ipc/editor'
import type { Drawing, LevelRef } from '@shared/games/sokoban/library'
import { BOX, GOAL, PLAYER, squareName, WALL } from '@shared/games/sokoban/squares'
import { msg, t, type Label } from '@shared/messages'
import { api } from '../../../bridge'
import type { Action, Actions } from '../../../input/live-commands.svelte'
import { copy } from '../../../state/clipboard'
import { announce, notify } from '../../../state/notices.svelte'
import type { EDITOR_COMMANDS } from './commands'
import { blankLevel } from './draft.svelte'
import { draft, drawingTool } from './editor-state'

type EditorActions = Actions<keyof typeof EDITOR_COMMANDS>

/** By a square's flags. */
const SQUARE_DESCRIPTIONS = new Map([
  [WALL, 'editor.square.wall'],
  [PLAYER, 'editor.square.player'],
  [PLAYER | GOAL, 'editor.square.playerOnGoal'],
  [BOX, 'editor.square.box'],
  [BOX | GOAL, 'editor.square.boxOnGoal'],
  [GOAL, 'editor.square.goal'],
] as const)

const TOOL_CHOSEN: Record<Tool, Label> = {
  wall: 'editor.drawingWith.wall',
  floor: 'editor.drawingWith.floor',
  box: 'editor.drawingWith.box',
  goal: 'editor.drawingWith.goal',
  player: 'editor.drawingWith.player',
}

/** Opens the level at `place` in the library, or else one that is in no pack. */
export async function startFrom(place?: LevelRef, drawing?: Drawing): Promise<void> {
  if (place) start(await api.editor.open(place))
  else if (drawing) start({ drawing })
}

export function resume(stored: StoredDraft): void {
  tellOfSettingAside()
  draft.resume(stored)
}

/** Follows the drawing's copy in the library as its pack is renamed and its levels are removed. */
export async function followCopy(): Promise<void> {
  const { copy: known } = draft.details
  if (!known) return
  const found = await api.editor.findSavedCopy({ ...known, place: { ...known.place }, rows: [...known.rows] })
  if (draft.details.copy !== known || JSON.stringify(found) === JSON.stringify(known)) return
  draft.setDetails(found ? { copy: found } : { copy: undefined, kept: '' })
}

export const DRAFT_ACTIONS: EditorActions = {
  startBlank: () => start(blankLevel(draft.details.copy ? draft.details.author : '')),
  async startFromClipboard() {
    start({ drawing: await api.editor.paste() })
    // The next thing copied takes it off the clipboard.
    draft.setDetails({ kept: '' })
  },
  async startFromLevel() {
    const { level, view } = await api.levelPlay.open({})
    await api.session.close({ session: view.state.session })
    await startFrom(level.place, level)
  },
  async exportLevel() {
    const path = await api.editor.export(draft.drawing)
    if (!path) return
    draft.markKept()
    notify(t('editor.exported', { path }), 'good')
  },
  copyLevel: () => copy(draft.drawing.rows.join('\n'), msg('editor.copied')),
  undo: { run: () => draft.undo(), disabledBecause: () => !draft.canUndo && 'disabled.nothingToUndo' },
  redo: { run: () => draft.redo(), disabledBecause: () => !draft.canRedo && 'disabled.nothingToRedo' },

  rotate: reshaping(turnedClockwise),
  mirror: reshaping(mirrored),
  flip: reshaping(flipped),
  trim: reshaping(trimmed),
  wider: reshaping((grid) => resized(grid, grid.width + 1, grid.height)),
  narrower: reshaping((grid) => resized(grid, grid.width - 1, grid.height)),
  taller: reshaping((grid) => resized(grid, grid.width, grid.height + 1)),
  shorter: reshaping((grid) => resized(grid, grid.width, grid.height - 1)),
  slideLeft: reshaping((grid) => shifted(grid, -1, 0)),
  slideUp: reshaping((grid) => shifted(grid, 0, -1)),
  slideRight: reshaping((grid) => shifted(grid, 1, 0)),
  slideDown: reshaping((grid) => shifted(grid, 0, 1)),
}

/** Drawing by keys or gamepad. Each action ends with `showCursor`. */
export function drawingActions(showCursor: () => void): EditorActions {
  const atCursor = (act: () => void) => (): void => {
    act()
    showCursor()
    announce(describeCell(draft.grid, drawingTool.cursor))
  }
  const choose = (tool: Tool): void => {
    drawingTool.tool = tool
    announce(t(TOOL_CHOSEN[tool]))
  }
  const choosing = (tool: Tool): Action => ({ run: () => choose(tool), checked: () => drawingTool.tool === tool })
  return {
    ...Object.fromEntries(TOOLS.map((tool) => [tool, choosing(tool)])),
    nextTool: () => choose(TOOLS[(TOOLS.indexOf(drawingTool.tool) + 1) % TOOLS.length]),
    draw: atCursor(() => drawingTool.tap()),
    erase: atCursor(() => drawingTool.tap('floor')),
    ...Object.fromEntries(
      ['Left', 'Up', 'Right', 'Down'].flatMap((name, direction) => [
        [`cursor${name}`, atCursor(() => drawingTool.step(direction))],
        [`draw${name}`, atCursor(() => drawingTool.drawStep(direction))],
      ]),
    ),
  }
}

function start(opened: OpenedDrawing): void {
  tellOfSettingAside()
  draft.open(opened)
}

function tellOfSettingAside(): void {
  if (draft.unsaved) notify(t('editor.wasSetAside', { title: draft.drawing.title }))
}

function reshaping(reshape: (grid: EditorGrid) => EditorGrid): () => void {
  return () => draft.change(reshape(draft.grid))
}

function describeCell({ width, cells }: EditorGrid, cell: number): string {
  return t(SQUARE_DESCRIPTIONS.get(cells[cell]) ?? 'editor.square.floor', { square: squareName(cell, width) })
}
