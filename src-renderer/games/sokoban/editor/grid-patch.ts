import type { GridPatch } from '@shared/games/sokoban/drafts'
import { resized, type EditorGrid } from '@shared/games/sokoban/editor-grid'

const CODE_OF_A = 97

export function patchBetween(from: EditorGrid, to: EditorGrid): GridPatch {
  const { cells } = resized(from, to.width, to.height)
  const changes = cells.map((flags, cell) => flags ^ to.cells[cell])
  let runs = ''
  for (let start = 0, end = 1; start < changes.length; start = end++) {
    while (changes[end] === changes[start]) end++
    runs += (end - start > 1 ? end - start : '') + String.fromCharCode(CODE_OF_A + changes[start])
  }
  return `${to.width}x${to.height}:${runs}`
}

export function patched(grid: EditorGrid, patch: GridPatch): EditorGrid {
  const [width, height, runs] = patch.split(/[x:]/)
  const sized = resized(grid, Number(width), Number(height))
  const cells = sized.cells.slice()
  let cell = 0
  for (const [, count, letter] of runs.matchAll(/(\d*)(\D)/g)) {
    const end = Math.min(cells.length, cell + Number(count || 1))
    const change = letter.charCodeAt(0) - CODE_OF_A
    while (cell < end) cells[cell++] ^= change
  }
  return { ...sized, cells }
}
