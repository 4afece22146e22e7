import type { Grid, Phase } from '@shared/game'
import { EMPTY } from './regions'

/**
 * Removes a region in place: tiles above it fall, then empty columns close to the left. An ID may hold gaps, which
 * stay until the first move: `everywhere` closes those too.
 */
export function removeRegion(grid: Grid, region: number[], everywhere: boolean, phases?: Phase[]): void {
  let [first, last] = everywhere ? [0, grid.width - 1] : [grid.width, 0]
  for (const cell of region) {
    grid.cells[cell] = EMPTY
    first = Math.min(first, cell % grid.width)
    last = Math.max(last, cell % grid.width)
  }
  phases?.push({ kind: 'remove', from: [], to: [], changed: region, values: region.map(() => EMPTY) })
  shift(grid, 'fall', phases, (moveTile) => dropTiles(grid, first, last, moveTile))
  shift(grid, 'close', phases, (moveTile) => closeColumns(grid, first, moveTile))
}

/** Whether no tile hangs over a gap, and no empty column lies left of a tile. */
export function isSettled(grid: Grid): boolean {
  let settled = true
  const onMove = (): void => void (settled = false)
  dropTiles(grid, 0, grid.width - 1, onMove)
  closeColumns(grid, 0, onMove)
  return settled
}

export function copyGrid(grid: Grid): Grid {
  return { ...grid, cells: grid.cells.slice() }
}

type MoveTile = (from: number, to: number) => void

/** Moves the tiles that `plan` names, and records them as one phase. */
function shift({ cells }: Grid, kind: string, phases: Phase[] | undefined, plan: (moveTile: MoveTile) => void): void {
  const from: number[] = []
  const to: number[] = []
  plan((source, target) => {
    cells[target] = cells[source]
    cells[source] = EMPTY
    if (!phases) return
    from.push(source)
    to.push(target)
  })
  if (from.length === 0) return
  const changed = [...new Set([...from, ...to])]
  phases?.push({ kind, from, to, changed, values: changed.map((cell) => cells[cell]) })
}

function dropTiles({ width, cells }: Grid, firstColumn: number, lastColumn: number, moveTile: MoveTile): void {
  for (let x = firstColumn; x <= lastColumn; x++) {
    let target = cells.length - width + x
    for (let cell = target; cell >= 0; cell -= width) {
      if (cells[cell] === EMPTY) continue
      if (cell !== target) moveTile(cell, target)
      target -= width
    }
  }
}

function closeColumns({ width, cells }: Grid, firstColumn: number, moveTile: MoveTile): void {
  let gap = 0
  for (let foot = cells.length - width + firstColumn; foot < cells.length; foot++) {
    if (cells[foot] === EMPTY) gap++
    else if (gap > 0)
      for (let cell = foot; cell >= 0 && cells[cell] !== EMPTY; cell -= width) moveTile(cell, cell - gap)
  }
}
