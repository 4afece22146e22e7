import { BOX, GOAL, offsets } from '@shared/games/sokoban/squares'
import { roomCells, type Position } from '../rules/position'

/**
 * A position's room with its squares numbered from 0. Every wall is the one square `size`.
 *
 * Two things are written as `square * 4 + direction`: a push, by the box's square and the way it goes, and a
 * placement, by the box's square and a side of it that the player could get to if there were no other box.
 */
export interface Room {
  size: number
  /** By `square * 4 + direction`. */
  neighbours: Int32Array
  /** By placement: a bit for each side that the player can walk round to. */
  linkedSides: Uint8Array
  isGoal: Uint8Array
  goals: number[]
  /** Placements. */
  boxes: Int32Array
  player: number
  /** By square: its cell in the position's grid, which is `width` wide. */
  cells: number[]
  width: number
}

export function roomOf(position: Position): Room {
  const cells = roomCells(position)
  const size = cells.length
  const squareOfCell = new Int32Array(position.cells.length).fill(size)
  cells.forEach((cell, square) => (squareOfCell[cell] = square))
  const steps = offsets(position.width)
  const neighbours = new Int32Array((size + 1) * 4).fill(size)
  for (let i = 0; i < size * 4; i++) neighbours[i] = squareOfCell[cells[i >> 2] + steps[i & 3]]

  const squaresWith = (flag: number): number[] => roomCells(position, flag).map((cell) => squareOfCell[cell])
  const goals = squaresWith(GOAL)
  const isGoal = new Uint8Array(size + 1)
  for (const goal of goals) isGoal[goal] = 1
  const player = squareOfCell[position.player]
  const tree = depthFirstTree(neighbours, size, player)
  const boxes = Int32Array.from(squaresWith(BOX), (square) => square * 4 + tree.sideOfParent[square])
  const linkedSides = linkSides(neighbours, size, tree)
  return { size, neighbours, linkedSides, isGoal, goals, boxes, player, cells, width: position.width }
}

/** Where the player stands to make a push. */
export function standOf({ neighbours }: Room, push: number): number {
  return neighbours[push ^ 2]
}

/** Where a push leaves its box. */
export function placementAfter({ neighbours }: Room, push: number): number {
  return neighbours[push] * 4 + ((push & 3) ^ 2)
}

interface Tree {
  sideOfParent: Int8Array
  /** When each square was entered, from 1; the latest entry in its subtree; and the earliest that the subtree touches. */
  entered: Int32Array
  latest: Int32Array
  earliest: Int32Array
}

function depthFirstTree(neighbours: Int32Array, size: number, root: number): Tree {
  const sideOfParent = new Int8Array(size).fill(-1)
  const [entered, latest, earliest] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)]
  const sidesTried = new Uint8Array(size)
  let clock = (entered[root] = earliest[root] = 1)
  for (let square = root; ;) {
    if (sidesTried[square] < 4) {
      const side = sidesTried[square]++
      const next = neighbours[square * 4 + side]
      if (next === size) continue
      if (entered[next]) earliest[square] = Math.min(earliest[square], entered[next])
      else {
        entered[next] = earliest[next] = ++clock
        sideOfParent[next] = side ^ 2
        square = next
      }
      continue
    }
    latest[square] = clock
    if (square === root) return { sideOfParent, entered, latest, earliest }
    const parent = neighbours[square * 4 + sideOfParent[square]]
    earliest[parent] = Math.min(earliest[parent], earliest[square])
    square = parent
  }
}

/** A box cuts off each subtree below it that touches nothing above it. All its other sides are linked. */
function linkSides(
  neighbours: Int32Array,
  size: number,
  { sideOfParent, entered, latest, earliest }: Tree,
): Uint8Array {
  const linked = new Uint8Array((size + 1) * 4)
  for (let square = 0; square < size; square++) {
    const sidesWhere = (test: (neighbour: number) => boolean): number => {
      let sides = 0
      for (let side = 0; side < 4; side++) {
        const neighbour = neighbours[square * 4 + side]
        if (neighbour !== size && test(neighbour)) sides |= 1 << side
      }
      return sides
    }
    const link = (sides: number): void => {
      for (let side = 0; side < 4; side++) if (sides & (1 << side)) linked[square * 4 + side] = sides
    }
    let rest = sidesWhere(() => true)
    for (let side = 0; side < 4; side++) {
      const child = neighbours[square * 4 + side]
      if (child === size || sideOfParent[child] !== (side ^ 2) || earliest[child] < entered[square]) continue
      const cutOff = sidesWhere((other) => entered[other] >= entered[child] && entered[other] <= latest[child])
      link(cutOff)
      rest &= ~cutOff
    }
    link(rest)
  }
  return linked
}
