import type { Phase } from '@shared/game'
import { playerCell } from '@shared/games/sokoban/board'
import { BOX, GOAL, LURD, offsets, PLAYER, ROOM } from '@shared/games/sokoban/squares'
import type { Frame } from '../../../play/animator.svelte'
import type { Figure } from '../drawing/painter'
import { DOWN, type Art } from '../drawing/skin'
import type { Viewpoint } from './viewpoint'

const WIN_HOP = 0.22
const MAX_HOPPING_BOXES = 60
const FADED_OPACITY = 0.22
const PICKED_FRAME_MS = 140
/** After this a picked piece rests, so that a board left alone draws nothing. */
const PICKED_ANIMATION_MS = 5000

export interface SplitFrame {
  /** The frame's cells, without the pieces that are among the figures. */
  cells: Uint8Array
  /** The player comes last, so as to be drawn on top. */
  figures: Figure[]
}

export function directionOfPhase({ from, to }: Phase, width: number): number {
  return offsets(width).indexOf(to[0] - from[0])
}

/** Which way the player faces in the level after a move: towards the box, if it was a pull. */
export function facingAfter(move: string | undefined, reverse: boolean): number | undefined {
  if (move === undefined) return undefined
  const direction = LURD.indexOf(move.toLowerCase())
  return reverse && move !== LURD[direction] ? direction ^ 2 : direction
}

/** Separates the player, and any moving box, from the frame's cells. With no `facing`, a player at rest looks out of the screen. */
export function splitFrame(
  { grid, phase, progress, backwards }: Frame,
  viewpoint: Viewpoint,
  facing?: number,
): SplitFrame {
  const cells = grid.cells.slice()
  if (!phase) {
    const player = playerCell(cells)
    cells[player] &= ~PLAYER
    const pose = { facing: facing === undefined ? DOWN : viewpoint.screenDirection(facing), stride: 0 }
    return { cells, figures: [{ ...viewpoint.pointOf(player), pose }] }
  }

  const extract = (index: number, piece: number): Figure => {
    const [from, to] = [viewpoint.pointOf(phase.from[index]), viewpoint.pointOf(phase.to[index])]
    cells[phase.from[index]] &= ~piece
    return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress }
  }
  const pulling = phase.kind === 'pull'
  const heading = directionOfPhase(phase, grid.width) ^ (pulling === backwards ? 0 : 2)
  const { x, y } = viewpoint.pointOf(phase.from[0])
  const pose = { facing: viewpoint.screenDirection(heading), stride: (x + y) % 2 ? 1 : -1 }
  const boxes = phase.from.length > 1 ? [extract(pulling ? 0 : 1, BOX)] : []
  return { cells, figures: [...boxes, { ...extract(pulling ? 1 : 0, PLAYER), pose }] }
}

/** A win: a hop runs through the boxes, and the player jumps twice. `progress` is from 0 to 1. */
export function animateWin({ cells, figures }: SplitFrame, viewpoint: Viewpoint, progress: number): void {
  const hop = (time: number): number => (time > 0 && time < 1 ? WIN_HOP * Math.sin(time * Math.PI) : 0)
  figures[figures.length - 1].y -= hop((progress * 2) % 1)
  const boxes = [...cells.keys()].filter((cell) => cells[cell] & BOX && cells[cell] & ROOM)
  if (boxes.length > MAX_HOPPING_BOXES) return
  for (const box of boxes) {
    const { x, y } = viewpoint.pointOf(box)
    cells[box] &= ~BOX
    figures.unshift({ x, y: y - hop(progress * 2 - x / viewpoint.width) })
  }
}

/** Shows the frame of the skin's animation that is due for the picked piece. Says whether more will follow. */
export function animatePicked(
  { cells, figures }: SplitFrame,
  viewpoint: Viewpoint,
  skin: Art,
  { cell, isBox }: { cell: number; isBox: boolean },
  elapsedMs: number,
): boolean {
  const frames = skin.frames?.[isBox ? 'box' : 'player'][cells[cell] & GOAL ? 1 : 0]
  // A box that is a figure already, such as a faded one, stays as it is.
  if (!frames?.length || elapsedMs >= PICKED_ANIMATION_MS || (isBox && !(cells[cell] & BOX))) return false
  // The time of the pick is taken when it is first asked for, which may be after the present was.
  const step = Math.max(0, Math.floor(elapsedMs / PICKED_FRAME_MS))
  if (isBox) figures.unshift({ ...viewpoint.pointOf(cell), step })
  else figures[figures.length - 1].step = step
  cells[cell] &= ~BOX
  return true
}

/** Turns every box but those `kept` into a faint figure, through which its square shows. */
export function fadeOtherBoxes({ cells, figures }: SplitFrame, viewpoint: Viewpoint, kept: number[]): void {
  const isKept = new Set(kept)
  const others = [...cells.keys()].filter((cell) => cells[cell] & BOX && !isKept.has(cell))
  for (const box of others) cells[box] &= ~BOX
  figures.unshift(...others.map((box) => ({ ...viewpoint.pointOf(box), opacity: FADED_OPACITY })))
}
