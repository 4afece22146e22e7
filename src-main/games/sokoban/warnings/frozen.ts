import type { Grid } from '@shared/game'
import { BOX, offsets, WALL } from '@shared/games/sokoban/squares'
import { roomCells } from '../rules/position'

/**
 * 1 for each box that can never again be pushed to a live square. Every box is taken for frozen at first, and thawed
 * when neither a wall nor a frozen box holds it along one of its axes.
 */
export function frozenBoxes(grid: Grid, dead: Uint8Array): Uint8Array {
  const { width, cells } = grid
  const frozen = new Uint8Array(cells.length)
  const unsure = roomCells(grid, BOX)
  for (const box of unsure) frozen[box] = 1
  const isFixed = (cell: number): boolean => (cells[cell] & WALL) !== 0 || frozen[cell] === 1
  const slides = (box: number, step: number): boolean =>
    !isFixed(box - step) && !isFixed(box + step) && !(dead[box - step] && dead[box + step])

  const steps = offsets(width)
  for (let box = unsure.pop(); box !== undefined; box = unsure.pop()) {
    if (!frozen[box] || !(slides(box, 1) || slides(box, width))) continue
    frozen[box] = 0
    for (const step of steps) if (frozen[box + step]) unsure.push(box + step)
  }
  return frozen
}
