import type { SearchDirection } from '../../../board/search-direction'

/** Grades squares from 0 to 3 by how many boxes need them, to move over or to be moved from, on their shortest ways. */
export function trafficOf({ level, sources, nearness, boxSteps, roomSteps }: SearchDirection): Uint8Array {
  const users = new Uint16Array(level.size)
  const sideToMove = (box: number): number =>
    boxSteps.findIndex((step, side) => nearness[box + step] < nearness[box] && !level.isWall[box + roomSteps[side]])
  for (let box of sources) {
    const used = new Set<number>()
    for (let side = sideToMove(box); side >= 0; side = sideToMove(box)) {
      used.add(box + roomSteps[side])
      box += boxSteps[side]
      used.add(box)
    }
    for (const square of used) users[square]++
    level.meter.spend(10 * used.size)
  }
  return Uint8Array.from(users, (count) => (count < 2 ? count : count * 4 < sources.length ? 2 : 3))
}
