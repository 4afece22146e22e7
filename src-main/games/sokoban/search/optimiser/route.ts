import type { Counts } from '@shared/games/sokoban/metric'
import type { Level } from '../../board/level'
import { directionOf } from '../../rules/rules'

/** A line of play as its pushes, each the placement that it is made from, with the steps walked before each. */
export interface Route {
  pushes: number[]
  walks: number[]
}

export function countsOfRoute({ pushes, walks }: Route): Counts {
  return { pushes: pushes.length, moves: walks.reduce((moves, steps) => moves + steps, pushes.length) }
}

/** Reads legal moves. Walking after the last push is dropped. */
export function routeOfLurd(level: Level, lurd: string): Route {
  const isBox = level.flags(level.boxes)
  const pushes: number[] = []
  const walks: number[] = []
  for (let i = 0, moves = 0, { player } = level; i < lurd.length; i++) {
    const heading = directionOf(lurd[i])
    player += level.steps[heading]
    if (!isBox[player]) continue
    isBox[player] = 0
    isBox[player + level.steps[heading]] = 1
    pushes.push(player * 4 + (heading ^ 2))
    walks.push(i - moves)
    moves = i + 1
  }
  return { pushes, walks }
}
