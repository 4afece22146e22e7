import type { Counts } from '@shared/games/sokoban/metric'
import { LURD } from '@shared/games/sokoban/squares'
import { directionOf } from '../../rules/rules'
import { BOXED, Floor } from '../../room/floor'
import { standOf, type Room } from '../../room/room'

/** A line of play as its pushes, with the steps walked before each. */
export interface Route {
  pushes: Int32Array
  walks: Int32Array
}

export function countsOfRoute({ pushes, walks }: Route): Counts {
  return { pushes: pushes.length, moves: walks.reduce((moves, steps) => moves + steps, pushes.length) }
}

/** Reads legal moves. Walking after the last push is dropped. */
export function routeOfLurd(room: Room, lurd: string): Route {
  const floor = startingFloor(room)
  const pushes: number[] = []
  const walks: number[] = []
  let player = room.player
  let moves = 0
  for (let i = 0; i < lurd.length; i++) {
    const direction = directionOf(lurd[i])
    player = room.neighbours[player * 4 + direction]
    if (floor.contents[player] !== BOXED) continue
    floor.moveBox(player, room.neighbours[player * 4 + direction])
    pushes.push(player * 4 + direction)
    walks.push(i - moves)
    moves = i + 1
  }
  return { pushes: Int32Array.from(pushes), walks: Int32Array.from(walks) }
}

/** Joins legal pushes by the shortest walks. */
export function lurdOfPushes(room: Room, pushes: Iterable<number>): string {
  const floor = startingFloor(room)
  const letters: string[] = []
  let player = room.player
  for (const push of pushes) {
    floor.walkFrom(standOf(room, push), player)
    for (let left = floor.steps[player]; left > 0; left--) {
      let direction = 0
      while (floor.steps[room.neighbours[player * 4 + direction]] !== left - 1) direction++
      letters.push(LURD[direction])
      player = room.neighbours[player * 4 + direction]
    }
    letters.push(LURD[push & 3].toUpperCase())
    player = push >> 2
    floor.moveBox(player, room.neighbours[push])
  }
  return letters.join('')
}

function startingFloor(room: Room): Floor {
  const floor = new Floor(room)
  floor.mark(room.boxes, BOXED)
  return floor
}
