import { BOX, offsets, ROOM, WALL } from '@shared/games/sokoban/squares'
import { Walker } from '../rules/walker'
import { roomCells, type Position } from '../rules/position'
import { ZoneSearch } from './zone-search'

// Past these limits no warning is given. They count positions, never time, so that every machine warns alike.
const MAX_ZONE_CELLS = 64
const MAX_ZONE_BOXES = 14
const POSITIONS_PER_CORRAL = 120
const POSITIONS_IN_ALL = 600

/** Floor that the player cannot reach, and the boxes that close it off. */
interface Corral {
  floor: Set<number>
  fence: Set<number>
}

/** The boxes round an area that the player can neither open nor finish; none if no such area is found. */
export function closedOffBoxes(position: Position, dead: Uint8Array): number[] {
  const walkable = new Walker(position, WALL | BOX).reach(position.player)
  const search = new ZoneSearch(position, dead)
  for (const corral of corralsOf(position, walkable)) {
    if (search.positions >= POSITIONS_IN_ALL) break
    const culprits = search.culprits([...corral.floor], zoneAround(position, corral, walkable), POSITIONS_PER_CORRAL)
    if (culprits) return culprits
  }
  return []
}

/** Those small enough to search, nearest to the player first, since the last push is the likeliest to be at fault. */
function corralsOf(position: Position, walkable: Uint8Array): Corral[] {
  const { width, cells, player } = position
  const steps = offsets(width)
  const seen = walkable.slice()
  const corrals: (Corral & { distance: number })[] = []
  for (const first of roomCells(position)) {
    if (seen[first] || cells[first] & BOX) continue
    const [floor, fence] = [new Set([first]), new Set<number>()]
    for (const cell of floor) {
      seen[cell] = 1
      for (const step of steps)
        if (cells[cell + step] & ROOM) (cells[cell + step] & BOX ? fence : floor).add(cell + step)
    }
    if (fence.size > MAX_ZONE_BOXES || floor.size + fence.size > MAX_ZONE_CELLS) continue
    const distance = Math.abs((first % width) - (player % width)) + Math.abs(first - player) / width
    corrals.push({ floor, fence, distance })
  }
  return corrals.sort((one, other) => one.distance - other.distance)
}

/** The corral with as much of the unreachable ground around it as the limits allow. */
function zoneAround({ width, cells }: Position, { floor, fence }: Corral, walkable: Uint8Array): number[] {
  const zone = new Set([...floor, ...fence])
  const steps = offsets(width)
  let boxes = fence.size
  for (const cell of zone) {
    for (const step of steps) {
      if (boxes === MAX_ZONE_BOXES || zone.size === MAX_ZONE_CELLS) return [...zone]
      if (cells[cell + step] & WALL || walkable[cell + step] || zone.has(cell + step)) continue
      zone.add(cell + step)
      if (cells[cell + step] & BOX) boxes++
    }
  }
  return [...zone]
}
