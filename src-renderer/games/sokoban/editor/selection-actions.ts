import { gridOfRows } from '@shared/games/sokoban/board'
import {
  flipped,
  mirrored,
  paddedRows,
  shifted,
  turnedClockwise,
  type EditorGrid,
} from '@shared/games/sokoban/editor-grid'
import { BOX, GOAL, PLAYER, ROOM } from '@shared/games/sokoban/squares'
import { msg, t } from '@shared/messages'
import { api } from '../../../bridge'
import type { Action } from '../../../input/live-commands.svelte'
import { copy } from '../../../state/clipboard'
import { announce } from '../../../state/notices.svelte'
import { startFromClipboard, type EditorActions } from './actions'
import { draft, drawingTool, selection } from './editor-state'
import { describeSelection } from './wording'

/** A selection is pasted as one, even if it holds a whole level. */
let lastCopied: string | undefined

/** The commands that act on the selection. Most act on the whole drawing while there is none. */
export function selectionActions(showCursor: () => void): EditorActions {
  const showSelection = (): void => {
    showCursor()
    if (selection.area) announce(describeSelection(draft.grid, selection.area))
  }
  const reshaping = (reshape: (grid: EditorGrid) => EditorGrid) => (): void => {
    if (!selection.area) return draft.change(reshape(draft.grid))
    selection.reshape(reshape)
    showSelection()
  }
  const sliding = (dx: number, dy: number) => (): void => {
    if (!selection.area) return draft.change(shifted(draft.grid, dx, dy))
    drawingTool.moveSelection(dx, dy)
    showSelection()
  }
  return {
    selectAll() {
      drawingTool.mode = 'select'
      selection.mark(0, draft.grid.cells.length - 1)
      showSelection()
    },
    deselect: needingSelection(() => {
      selection.deselect()
      announce(t('editor.deselected'))
    }),
    copyLevel() {
      if (selection.squares) return copySquares(selection.squares)
      lastCopied = undefined
      return copy(draft.drawing.rows.join('\n'), msg('editor.copied'))
    },
    cut: needingSelection(() => {
      if (selection.squares) void copySquares(selection.squares)
      selection.erase()
    }),
    async paste() {
      const { rows, isLevel } = await api.editor.pasteSquares()
      if (isLevel && !selection.area && rows.join('\n') !== lastCopied) return startFromClipboard()
      const squares = gridOfRows(rows)
      drawingTool.mode = 'select'
      selection.paste({ ...squares, cells: squares.cells.map((flags) => flags & ~ROOM) }, drawingTool.cursor)
      showSelection()
    },
    rotate: reshaping(turnedClockwise),
    mirror: reshaping(mirrored),
    flip: reshaping(flipped),
    boxesToGoals: reshaping((grid) => redrawn(grid, BOX, (flags) => flags & GOAL && !(flags & PLAYER))),
    goalsToBoxes: reshaping((grid) => redrawn(grid, GOAL, (flags) => flags & BOX)),
    removeBoxes: reshaping((grid) => redrawn(grid, BOX, () => false)),
    removeGoals: reshaping((grid) => redrawn(grid, GOAL, () => false)),
    slideLeft: sliding(-1, 0),
    slideUp: sliding(0, -1),
    slideRight: sliding(1, 0),
    slideDown: sliding(0, 1),
  }
}

/** With `piece` on just those squares where it `belongs`. */
function redrawn(grid: EditorGrid, piece: number, belongs: (flags: number) => number | boolean): EditorGrid {
  return { ...grid, cells: grid.cells.map((flags) => (belongs(flags) ? flags | piece : flags & ~piece)) }
}

function needingSelection(run: () => void): Action {
  return { run, disabledBecause: () => !selection.area && 'editor.nothingSelected' }
}

/** With dashes for floor, so that the text keeps its size wherever it is sent. */
function copySquares(squares: EditorGrid): Promise<void> {
  lastCopied = paddedRows(squares).join('\n')
  return copy(lastCopied.replaceAll(' ', '-'), msg('editor.selectionCopied'))
}
