import type { Phase } from '@shared/game'

/** Tiles one above another that travel together. */
export interface Stack {
  /** The highest one's cell. */
  top: number
  tiles: number
  /** How many cells they go, rightwards and down. */
  across: number
  down: number
}

const POP_MS = 150
const SLIDE_MS = 170
/** A fall of one row; longer ones take the square root of their length times this. */
const FALL_MS = 115
const LONGEST_FALL_MS = 330

/** By cell, what its tile's travel adds to its index. */
export function offsetsOf(phase: Phase | undefined, area: number): Int16Array {
  const offsets = new Int16Array(area)
  phase?.from.forEach((cell, i) => (offsets[cell] = phase.to[i] - cell))
  return offsets
}

export function stacksOf(offsets: Int16Array, width: number): Stack[] {
  const stacks: Stack[] = []
  offsets.forEach((journey, top) => {
    if (journey === 0 || offsets[top - width] === journey) return
    let tiles = 1
    while (offsets[top + tiles * width] === journey) tiles++
    const isFall = Math.abs(journey) >= width
    stacks.push({ top, tiles, across: isFall ? 0 : journey, down: isFall ? journey / width : 0 })
  })
  return stacks
}

export function durationOf({ kind, from, to }: Phase, width: number): number {
  if (kind !== 'fall') return kind === 'remove' ? POP_MS : SLIDE_MS
  const rows = from.reduce((most, cell, i) => Math.max(most, Math.abs(to[i] - cell)), 0) / width
  return Math.min(LONGEST_FALL_MS, FALL_MS * Math.sqrt(rows))
}

/** How much of its way a stack has gone. All fall under one gravity, so that short falls land first. */
export function travelled({ down }: Stack, longestFall: number, progress: number): number {
  if (down > 0) return Math.min(1, (longestFall * progress ** 2) / down)
  return progress * progress * (3 - 2 * progress)
}

/** How large the `index`th of `count` popping tiles is. The pop spreads from the first. */
export function popScale(index: number, count: number, progress: number): number {
  const spread = 0.35
  const own = Math.max(0, Math.min(1, (progress - (spread * index) / count) / (1 - spread)))
  return 1 - own * own
}
