import {
  SUMMARY,
  CODE_BITS,
  codeAt,
  COLUMN_WORDS,
  countBits,
  lowestBit,
  MAIN_CODE,
  occupiedRows,
  rowsLikeAbove,
  rowsOfCode,
  SECOND_CODE,
  SEVERAL,
  unlikeRows,
} from './packed'
import type { Weights } from './weights'

const LOW_ROWS = 0b111

/** The disorder that one column adds. It depends on the two beside it, which may be empty but must be there. */
export function columnDisorder(board: Int32Array, at: number, weights: Weights): number {
  return tileDisorder(board, at, weights) + gatheringDisorder(board, at, weights) + summaryDisorder(board, at, weights)
}

/** What `count` tiles of one colour add to a board's worth, where `potential` is their score as one region. */
export function colourWorth(code: number, count: number, potential: number, weights: Weights): number {
  const { mainPotential, secondPotential, otherPotential, scarcity } = weights
  const weight = code === MAIN_CODE ? mainPotential : code === SECOND_CODE ? secondPotential : otherPotential
  return count === 0 ? 0 : weight * potential - scarcity / count
}

export function disorderScale(tiles: number, weights: Weights): number {
  // The last bit of a power may differ between machines, and a daily par must not.
  return Math.fround((Math.max(tiles, 10) / 100) ** weights.urgency)
}

function tileDisorder(board: Int32Array, at: number, weights: Weights): number {
  const left = at - COLUMN_WORDS
  const right = at + COLUMN_WORDS
  const occupied = occupiedRows(board, at)
  const likeAbove = rowsLikeAbove(board, at)
  const likeLeft = occupied & ~unlikeRows(board, at, left)
  // Each run begins a region, and each contact with a run to its left joins two.
  const runs = occupied & ~(likeAbove << 1)
  const contacts = likeLeft & ~((likeAbove & likeLeft) << 1)
  const main = rowsOfCode(board, at, MAIN_CODE)
  const buried = ((1 << (32 - Math.clz32(main))) - 1) & ~main
  const anyLone = runs & ~(likeAbove | likeLeft) & unlikeRows(board, at, right)
  const lone = anyLone & ~main

  let remote = lone
  let isolated = lone
  for (let unseen = lone; unseen !== 0;) {
    const code = codeAt(board, at, lowestBit(unseen))
    const own = rowsOfCode(board, at, code)
    const beside = rowsOfCode(board, left, code) | rowsOfCode(board, right, code)
    const touching = beside | (own << 1) | (own >> 1)
    remote &= ~(own & ((beside << 1) | (beside >> 1) | (own << 2) | (own >> 2)))
    isolated &= ~(own & ((touching << 2) | (touching >> 2) | (touching << 3) | (touching >> 3)))
    unseen &= ~own
  }

  return (
    weights.region * (countBits(runs) - countBits(contacts)) +
    weights.run * countBits(runs) +
    weights.lone * countBits(lone) +
    weights.floorLone * (lone & 1) +
    weights.low * countBits(occupied & ~main & LOW_ROWS) +
    weights.lowLone * countBits(lone & LOW_ROWS) +
    weights.remote * countBits(remote) +
    weights.isolated * countBits(isolated & remote) +
    weights.buriedRegion * (countBits(runs & buried) - countBits(contacts & buried)) +
    weights.buriedLone * countBits(lone & buried) +
    weights.buriedRemote * countBits(remote & buried) +
    weights.mainLone * countBits(anyLone & main) +
    weights.step * countBits(occupied ^ occupiedRows(board, left))
  )
}

function gatheringDisorder(board: Int32Array, at: number, weights: Weights): number {
  const left = at - COLUMN_WORDS
  const main = rowsOfCode(board, at, MAIN_CODE)
  const mainLeft = rowsOfCode(board, left, MAIN_CODE)
  const cluster = main | (main >> 1)
  const clusterLeft = mainLeft | (mainLeft >> 1)
  return (
    weights.mainRegion * newPieces(main, mainLeft) +
    weights.mainCluster * newPieces(cluster, clusterLeft) +
    weights.mainIsland * newPieces(cluster | (cluster >> 2), clusterLeft | (clusterLeft >> 2)) +
    weights.secondRegion * newPieces(rowsOfCode(board, at, SECOND_CODE), rowsOfCode(board, left, SECOND_CODE))
  )
}

/** How many connected pieces `rows` add to those of the columns to the left, with each hole counting as minus one. */
function newPieces(rows: number, leftRows: number): number {
  const shared = rows & leftRows
  return countBits(rows & ~(rows << 1)) - countBits(shared & ~(shared << 1))
}

function summaryDisorder(board: Int32Array, at: number, weights: Weights): number {
  const summary = board[at + SUMMARY]
  const spread = summary & CODE_BITS & ~board[at - COLUMN_WORDS + SUMMARY]
  const stranded = spread & ~board[at + COLUMN_WORDS + SUMMARY] & ~(summary >> SEVERAL)
  return (
    weights.variety * countBits(summary & CODE_BITS) +
    weights.spread * countBits(spread) +
    weights.mainSpread * ((spread >> MAIN_CODE) & 1) +
    weights.secondSpread * ((spread >> SECOND_CODE) & 1) +
    weights.stranded * countBits(stranded)
  )
}
