import type { Grid } from '@shared/game'
import { BOX, GOAL, offsets, WALL } from '@shared/games/sokoban/squares'
import { roomCells } from '../rules/position'

/** Squares between which a box can be pushed either way. For matching, its boxes and goals are interchangeable. */
interface Area {
  /** Boxes less goals, after those sent elsewhere. */
  surplus: number
  links: Link[]
  /** The latest search to get here, and the link that it came by. */
  search: number
  via?: Link
}

/** A way to send boxes on: a one-way push, or the taking back of boxes sent by one. */
interface Link {
  from: Area
  to: Area
  capacity: number
  opposite: Link
}

/**
 * Boxes that outnumber all the goals they could reach, with frozen boxes as walls; none if every box can have a goal
 * of its own. It is a maximum flow between areas, because matching box by box is too slow for thousands of them.
 */
export function unmatchedBoxes(grid: Grid, dead: Uint8Array, frozen: Uint8Array): number[] {
  const areaOf = areasOf(grid, dead, frozen)
  const boxes = roomCells(grid, BOX)
  let search = 0
  for (const box of boxes) {
    const area = areaOf[box]
    while (area && area.surplus > 0) {
      if (!sendSurplus(area, ++search)) return boxes.filter((other) => areaOf[other]?.search === search)
    }
  }
  return []
}

/** By cell; a frozen or dead one has none. */
function areasOf(grid: Grid, dead: Uint8Array, frozen: Uint8Array): (Area | undefined)[] {
  const { cells } = grid
  const steps = offsets(grid.width)
  const isOpen = (cell: number): boolean => !(cells[cell] & WALL || frozen[cell])
  const canPush = (cell: number, step: number): boolean =>
    isOpen(cell - step) && isOpen(cell + step) && !dead[cell + step]
  const areaOf = new Array<Area | undefined>(cells.length).fill(undefined)
  const oneWayPushes: { from: Area; landing: number }[] = []

  for (const first of roomCells(grid)) {
    if (areaOf[first] || frozen[first] || dead[first]) continue
    const area: Area = (areaOf[first] = { surplus: 0, links: [], search: 0, via: undefined })
    const members = [first]
    for (const cell of members) {
      area.surplus += (cells[cell] & BOX ? 1 : 0) - (cells[cell] & GOAL ? 1 : 0)
      for (const step of steps) {
        if (areaOf[cell + step] === area || !canPush(cell, step)) continue
        if (canPush(cell + step, -step)) {
          areaOf[cell + step] = area
          members.push(cell + step)
        } else oneWayPushes.push({ from: area, landing: cell + step })
      }
    }
  }
  for (const { from, landing } of oneWayPushes) connect(from, areaOf[landing]!)
  return areaOf
}

function connect(from: Area, to: Area): void {
  if (from === to || to.links.some((link) => link.to === from && link.capacity === 0)) return
  const onward = { from, to, capacity: Infinity } as Link
  onward.opposite = { from: to, to: from, capacity: 0, opposite: onward }
  from.links.push(onward)
  to.links.push(onward.opposite)
}

/** Sends boxes on to every area in reach that has goals to spare, nearest first. Gives whether any were sent. */
function sendSurplus(source: Area, search: number): boolean {
  const before = source.surplus
  const queue = [source]
  source.search = search
  source.via = undefined
  for (const area of queue) {
    if (area.surplus < 0) send(source, area)
    if (source.surplus === 0) break
    for (const link of area.links) {
      if (link.capacity === 0 || link.to.search === search) continue
      link.to.search = search
      link.to.via = link
      queue.push(link.to)
    }
  }
  return source.surplus < before
}

function send(source: Area, sink: Area): void {
  let count = Math.min(source.surplus, -sink.surplus)
  for (let link = sink.via; link; link = link.from.via) count = Math.min(count, link.capacity)
  for (let link = sink.via; link; link = link.from.via) {
    link.capacity -= count
    link.opposite.capacity += count
  }
  source.surplus -= count
  sink.surplus += count
}
