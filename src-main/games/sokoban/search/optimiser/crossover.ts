import { isShorter, type Metric } from '@shared/games/sokoban/metric'
import { countsOfRoute, type Route } from './route'
import type { BeamContext } from './beam-context'

/** Cuts two solutions where they pass through the same position, and takes the shorter of each pair of pieces. */
export function crossover(context: BeamContext, one: Route, other: Route, metric: Metric): Route {
  const timesInOther = new Map(positionHashes(context, other).map((hash, i) => [hash, i + 1]))
  const pieces: Route[] = []
  let [cut, otherCut] = [0, 0]
  const takeUpTo = (time: number, otherTime: number): void => {
    const [piece, otherPiece] = [slice(one, cut, time), slice(other, otherCut, otherTime)]
    pieces.push(isShorter(countsOfRoute(otherPiece), countsOfRoute(piece), metric) ? otherPiece : piece)
    ;[cut, otherCut] = [time, otherTime]
  }
  positionHashes(context, one).forEach((hash, i) => {
    const otherTime = timesInOther.get(hash) ?? 0
    if (otherTime > otherCut) takeUpTo(i + 1, otherTime)
  })
  takeUpTo(one.pushes.length, other.pushes.length)
  return {
    pushes: Int32Array.from(pieces.flatMap((piece) => [...piece.pushes])),
    walks: Int32Array.from(pieces.flatMap((piece) => [...piece.walks])),
  }
}

function slice({ pushes, walks }: Route, from: number, to: number): Route {
  return { pushes: pushes.subarray(from, to), walks: walks.subarray(from, to) }
}

/** A hash of 53 bits for the position after each push. */
function positionHashes({ room, keys }: BeamContext, { pushes }: Route): number[] {
  let [key, check] = [0, 0]
  return Array.from(pushes, (push) => {
    const [left, entered] = [push & ~3, room.neighbours[push] * 4]
    key ^= keys[left] ^ keys[entered]
    check ^= keys[left + 1] ^ keys[entered + 1]
    return (key ^ keys[left + 2]) * 2 ** 21 + ((check ^ keys[left + 3]) >>> 11)
  })
}
