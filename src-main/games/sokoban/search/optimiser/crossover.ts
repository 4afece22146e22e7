import { isShorter, type Metric } from '@shared/games/sokoban/metric'
import type { Level } from '../../board/level'
import { afterPush } from '../../board/placements'
import { countsOfRoute, type Route } from './route'

/** Cuts two solutions where they pass through the same position, and takes the shorter of each pair of pieces. */
export function crossover(level: Level, one: Route, other: Route, metric: Metric): Route {
  const timesInOther = new Map(positionHashes(level, other).map((hash, i) => [hash, i + 1]))
  const pieces: Route[] = []
  let [cut, otherCut] = [0, 0]
  const takeUpTo = (time: number, otherTime: number): void => {
    const [piece, otherPiece] = [slice(one, cut, time), slice(other, otherCut, otherTime)]
    pieces.push(isShorter(countsOfRoute(otherPiece), countsOfRoute(piece), metric) ? otherPiece : piece)
    ;[cut, otherCut] = [time, otherTime]
  }
  positionHashes(level, one).forEach((hash, i) => {
    const otherTime = timesInOther.get(hash) ?? 0
    if (otherTime > otherCut) takeUpTo(i + 1, otherTime)
  })
  takeUpTo(one.pushes.length, other.pushes.length)
  return { pushes: pieces.flatMap((piece) => piece.pushes), walks: pieces.flatMap((piece) => piece.walks) }
}

function slice({ pushes, walks }: Route, from: number, to: number): Route {
  return { pushes: pushes.slice(from, to), walks: walks.slice(from, to) }
}

/** A hash of 53 bits for the position after each push. */
function positionHashes(level: Level, { pushes }: Route): number[] {
  const { keys, checks } = level
  let [key, check] = [0, 0]
  return pushes.map((push) => {
    const [left, entered] = [push >> 2, afterPush(level, push) >> 2]
    key ^= keys[left] ^ keys[entered]
    check ^= checks[left] ^ checks[entered]
    return (key ^ checks[left]) * 2 ** 21 + ((check ^ keys[left]) >>> 11)
  })
}
