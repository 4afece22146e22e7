import type { OpenedDrawing } from '@shared/games/sokoban/ipc/editor'
import type { Drawing, LevelRef } from '@shared/games/sokoban/library'
import type { StoredDraft } from '@shared/games/sokoban/drafts'
import { BOX, GOAL, PLAYER, squareName, WALL } from '@shared/games/sokoban/squares'
import { api } from '../../../bridge'
import type { Action, Actions } from '../../../input/live-commands.svelte'
import { copy } from '../../../state/clipboard'
import { announce, notify } from '../../../state/notices.svelte'
import type { EDITOR_COMMANDS } from './commands'
import { draft, pencil } from './desk'
import { blankLevel } from './draft.svelte'
import {
  flipped,
  mirrored,
  resized,
  shifted,
  TOOLS,
  trimmed,
  turnedClockwise,
  type Sheet,
  type Tool,
} from '@shared/games/sokoban/sheet'

type EditorActions = Actions<keyof typeof EDITOR_COMMANDS>

const PIECE_NAMES = Object.entries({ wall: WALL, player: PLAYER, box: BOX, goal: GOAL })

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
  const { copy: known } = draft.label
  if (!known) return
  const found = await api.editor.findSavedCopy({ ...known, place: { ...known.place }, rows: [...known.rows] })
  if (draft.label.copy !== known || JSON.stringify(found) === JSON.stringify(known)) return
  draft.relabel(found ? { copy: found } : { copy: undefined, kept: '' })
}

export const DRAFT_ACTIONS: EditorActions = {
  startBlank: () => start(blankLevel(draft.label.copy ? draft.label.author : '')),
  async startFromClipboard() {
    start({ drawing: await api.editor.paste() })
    // The next thing copied takes it off the clipboard.
    draft.relabel({ kept: '' })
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
    notify(`Exported to ${path}.`, 'good')
  },
  copyLevel: () => copy(draft.drawing.rows.join('\n'), 'Level'),
  undo: { run: () => draft.undo(), enabled: () => draft.canUndo },
  redo: { run: () => draft.redo(), enabled: () => draft.canRedo },

  rotate: reshaping(turnedClockwise),
  mirror: reshaping(mirrored),
  flip: reshaping(flipped),
  trim: reshaping(trimmed),
  wider: reshaping((sheet) => resized(sheet, sheet.width + 1, sheet.height)),
  narrower: reshaping((sheet) => resized(sheet, sheet.width - 1, sheet.height)),
  taller: reshaping((sheet) => resized(sheet, sheet.width, sheet.height + 1)),
  shorter: reshaping((sheet) => resized(sheet, sheet.width, sheet.height - 1)),
  slideLeft: reshaping((sheet) => shifted(sheet, -1, 0)),
  slideUp: reshaping((sheet) => shifted(sheet, 0, -1)),
  slideRight: reshaping((sheet) => shifted(sheet, 1, 0)),
  slideDown: reshaping((sheet) => shifted(sheet, 0, 1)),
}

/** Drawing by keys or gamepad. Each action ends with `showCursor`. */
export function pencilActions(showCursor: () => void): EditorActions {
  const atCursor = (act: () => void) => (): void => {
    act()
    showCursor()
    announce(describeCell(draft.sheet, pencil.cursor))
  }
  const choose = (tool: Tool): void => {
    pencil.tool = tool
    announce(`Drawing with ${tool}.`)
  }
  const choosing = (tool: Tool): Action => ({ run: () => choose(tool), checked: () => pencil.tool === tool })
  return {
    ...Object.fromEntries(TOOLS.map((tool) => [tool, choosing(tool)])),
    nextTool: () => choose(TOOLS[(TOOLS.indexOf(pencil.tool) + 1) % TOOLS.length]),
    draw: atCursor(() => pencil.tap()),
    erase: atCursor(() => pencil.tap('floor')),
    ...Object.fromEntries(
      ['Left', 'Up', 'Right', 'Down'].flatMap((name, direction) => [
        [`cursor${name}`, atCursor(() => pencil.step(direction))],
        [`draw${name}`, atCursor(() => pencil.drawStep(direction))],
      ]),
    ),
  }
}

function start(opened: OpenedDrawing): void {
  tellOfSettingAside()
  draft.open(opened)
}

function tellOfSettingAside(): void {
  if (draft.unsaved) notify(`“${draft.drawing.title}” was not saved, so it is kept under Set aside.`)
}

function reshaping(reshape: (sheet: Sheet) => Sheet): () => void {
  return () => draft.change(reshape(draft.sheet))
}

function describeCell({ width, cells }: Sheet, cell: number): string {
  const pieces = PIECE_NAMES.filter(([, flag]) => cells[cell] & flag).map(([name]) => name)
  return `${squareName(cell, width)}: ${pieces.join(' on ') || 'floor'}.`
}
