import type { Grid } from '@shared/game'
import { BOX, GOAL, ROOM } from '@shared/games/sokoban/squares'
import { identify } from '../../src-main/games/sokoban/rules/key'

const SIDE = 4
/** A level is a near copy of another that has this share of its windows. */
const COPIED_SHARE = 0.25

/** The levels that the solver is judged by, which it must not be trained on, nor on any reworking of them. */
export class HeldOut {
  private readonly keys = new Set<string>()
  private readonly levelsOfWindow = new Map<number, number[]>()

  add(level: Grid): void {
    const index = this.keys.size
    this.keys.add(identify(level).key)
    if (this.keys.size === index) return
    for (const window of windowsOf(level, 0)) {
      const levels = this.levelsOfWindow.get(window)
      if (levels) levels.push(index)
      else this.levelsOfWindow.set(window, [index])
    }
  }

  hasCopyOf(level: Grid): boolean {
    if (this.keys.has(identify(level).key)) return true
    for (let orientation = 0; orientation < 8; orientation++) {
      const windows = windowsOf(level, orientation)
      const shared = new Uint16Array(this.keys.size)
      for (const window of windows) {
        for (const index of this.levelsOfWindow.get(window) ?? []) {
          if (++shared[index] >= COPIED_SHARE * windows.size) return true
        }
      }
    }
    return false
  }
}

/** The small squares of a board that show a box or a goal, each as a number in base 5. */
function windowsOf({ width, height, cells }: Grid, orientation: number): Set<number> {
  const windows = new Set<number>()
  for (let top = 0; top + SIDE <= height; top++) {
    for (let left = 0; left + SIDE <= width; left++) {
      let [window, pieces] = [0, 0]
      for (let at = 0; at < SIDE * SIDE; at++) {
        const [across, down] = orientation & 4 ? [Math.floor(at / SIDE), at % SIDE] : [at % SIDE, Math.floor(at / SIDE)]
        const x = left + (orientation & 1 ? SIDE - 1 - across : across)
        const y = top + (orientation & 2 ? SIDE - 1 - down : down)
        const cell = cells[y * width + x]
        const kind = cell & ROOM ? 1 + (cell & BOX ? 1 : 0) + (cell & GOAL ? 2 : 0) : 0
        window = window * 5 + kind
        if (kind > 1) pieces++
      }
      if (pieces > 0) windows.add(window)
    }
  }
  return windows
}
