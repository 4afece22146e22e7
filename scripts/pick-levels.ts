// Rewrites the three generated packs in resources/levels: npm run pick-levels. It takes about ten minutes.
import { writeFileSync } from 'node:fs'
import { BOX, GOAL, PLAYER } from '@shared/games/sokoban/squares'
import type { EngineContext } from '../src-main/games/contract'
import { Random } from '../src-main/games/lib/random'
import { Bitboard } from '../src-main/games/sokoban/generator/bitboard'
import type { GeneratedLevel } from '../src-main/games/sokoban/generator/finish'
import { designLevel } from '../src-main/games/sokoban/generator/generate'
import type { Grade } from '../src-main/games/sokoban/generator/grades'
import { PullGraph } from '../src-main/games/sokoban/generator/pull-graph'
import { identify } from '../src-main/games/sokoban/rules/key'
import { positionOfRows, roomCells } from '../src-main/games/sokoban/rules/position'
import { PACKS, type PackPlan } from './level-packs'

const context: EngineContext = { shouldStop: () => false, table: (_name, build) => build() }
const graph = new PullGraph()

for (const pack of PACKS) {
  const levels = pick(candidates(pack.grade, pack.candidates), pack.titles.length)
  writeFileSync(new URL(`../resources/levels/${pack.grade}.sok`, import.meta.url), packText(pack, levels))
  console.log(`${pack.title}: ${levels[0].effort} to ${levels.at(-1)?.effort} in effort`)
}

function candidates(grade: Grade, count: number): GeneratedLevel[] {
  return Array.from({ length: count }, (_, index) => designLevel(grade, new Random(`${grade} ${index}`), context))
}

/** The most interesting level of each slice of the effort scale, so that a pack rises evenly. No two share walls. */
function pick(levels: GeneratedLevel[], count: number): GeneratedLevel[] {
  const byInterest = levels
    .map((level) => ({ ...level, interest: interestOf(level) }))
    .sort((one, other) => one.interest - other.interest)
  const bestOfEachShape = new Map(byInterest.map((level) => [shapeOf(level), level]))
  const rising = [...bestOfEachShape.values()].sort((one, other) => one.effort - other.effort)
  return Array.from({ length: count }, (_, index) =>
    rising
      .slice((index * rising.length) / count, ((index + 1) * rising.length) / count)
      .reduce((best, level) => (level.interest > best.interest ? level : best)),
  )
}

/** The same for rooms with the same walls, however turned. */
function shapeOf({ rows }: GeneratedLevel): string {
  const position = positionOfRows(rows)
  return identify({ ...position, cells: position.cells.map((flags) => flags & ~(BOX | GOAL | PLAYER)) }).key
}

/** A level is interesting when it offers real choices, some of them wrong, in a neat room that looks unsolved. */
function interestOf({ rows, pushes, symmetry }: GeneratedLevel): number {
  const position = positionOfRows(rows)
  const bitboard = new Bitboard(position, roomCells(position))
  graph.explore(bitboard)
  const start = graph.find(bitboard.setOf(roomCells(position, BOX)), bitboard.cells.indexOf(position.player))
  const liveSquares = graph.boxes.subarray(0, graph.size).reduce((all, boxes) => all | boxes)
  let choices = 0
  let traps = 0
  for (let at = start; graph.pushes[at] > 0; at = graph.afterPush[at]) {
    const outcomes = plausiblePushes(bitboard, at, liveSquares)
    if (outcomes.length > 1) choices++
    if (outcomes.includes(-1)) traps++
  }
  const openStart = plausiblePushes(bitboard, start, liveSquares).length > 1
  const wallSides = bitboard.next.filter((square) => square < 0).length
  return (
    (3 * choices + 2 * traps) / pushes +
    (openStart ? 0.7 : 0) +
    (symmetry === 'none' ? 0 : 0.3) -
    (2 * wallSides) / bitboard.cells.length -
    0.3 * roomCells(position, BOX | GOAL).length
  )
}

/** The position after each push that avoids the dead squares; -1 where it loses all the same. */
function plausiblePushes(bitboard: Bitboard, position: number, liveSquares: number): number[] {
  const boxes = graph.boxes[position]
  return [...bitboard.next.entries()].flatMap(([side, to]) => {
    const [from, behind] = [side >> 2, bitboard.next[side ^ 2]]
    const canPush = boxes & (1 << from) && behind >= 0 && graph.region[position] & (1 << behind)
    return canPush && to >= 0 && liveSquares & ~boxes & (1 << to)
      ? [graph.find(boxes ^ (1 << from) ^ (1 << to), from)]
      : []
  })
}

function packText(pack: PackPlan, levels: GeneratedLevel[]): string {
  const header = [
    `Collection: ${pack.title}`,
    'Author: Quadrille',
    pack.description,
    `Made by Quadrille's level generator, and picked from ${pack.candidates} ${pack.grade} levels.`,
  ]
  const entries = levels.map(
    ({ rows, pushes }, index) =>
      `${pack.titles[index]}\n\n${rows.join('\n')}\nA generated level. It can be done in ${pushes} pushes.`,
  )
  return `${[header.join('\n'), ...entries].join('\n\n')}\n`
}
