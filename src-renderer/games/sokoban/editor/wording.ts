import type { EditorGrid, Rectangle } from '@shared/games/sokoban/editor-grid'
import { BOX, GOAL, PLAYER, squareName, WALL } from '@shared/games/sokoban/squares'
import { t } from '@shared/messages'
import { cornersOf } from './region'

/** By a square's flags. */
const SQUARE_DESCRIPTIONS = new Map([
  [WALL, 'editor.square.wall'],
  [PLAYER, 'editor.square.player'],
  [PLAYER | GOAL, 'editor.square.playerOnGoal'],
  [BOX, 'editor.square.box'],
  [BOX | GOAL, 'editor.square.boxOnGoal'],
  [GOAL, 'editor.square.goal'],
] as const)

export function describeCell({ width, cells }: EditorGrid, cell: number): string {
  return t(SQUARE_DESCRIPTIONS.get(cells[cell]) ?? 'editor.square.floor', { square: squareName(cell, width) })
}

export function describeSelection(grid: EditorGrid, area: Rectangle): string {
  const [from, to] = cornersOf(grid, area).map((cell) => squareName(cell, grid.width))
  return t('editor.selected', { from, to })
}
