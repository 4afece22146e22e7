import type { Idea, Reason } from '@shared/coach'
import type { Grid, Move } from '@shared/game'
import { tilesOfColour } from '@shared/games/samegame/names'
import { msg } from '@shared/messages'
import type { JudgedStep, Search } from '../../contract'
import { allRegions, countColours, countTiles, EMPTY, hasRegion } from '../regions'
import type { Position } from '../rules'
import { strandedColour } from './stranding'
import { groupsOfLine, TrackedBoard } from './tracked-board'

/** A smaller group scores too little to speak of. */
const BIG_GROUP = 5
/** A group counts as broken up, or as made, when its largest piece lacks at least this many of its tiles. */
const LEAST_CHANGE = 2

export function explainLoss(position: Position, search: Search): Reason {
  const { grid } = position
  if (!hasRegion(grid) && countTiles(grid) > 1) {
    const cells = [...grid.cells.keys()].filter((cell) => grid.cells[cell] !== EMPTY)
    return { kind: 'noGroups', sentence: msg('samegame.lossNoGroups'), cells }
  }
  const colour = strandedColour(position, search)
  if (!colour) return { kind: 'noOrder', sentence: msg('samegame.lossNoOrder'), cells: [] }
  const cells = cellsOfColour(grid, colour)
  return about(grid, cells, 'stranded', cells.length === 1 ? 'samegame.lossLastTile' : 'samegame.lossStranded')
}

export function explainStep(start: Position, step: JudgedStep, search: Search): Reason | undefined {
  const { grid } = start
  const { before, after, goal } = step
  const board = new TrackedBoard(start)
  const removed = board.play(step.moves[0])
  const [regionsBefore, regionsAfter] = [allRegions(grid), allRegions(board.position.grid)]
  const groupsAfter = regionsAfter.map((region) => board.tilesOn(region))
  const kept = regionsBefore.filter((region) => !region.includes(removed[0]))

  const colour = grid.cells[removed[0]]
  const stranded = (cells: number[]): Reason =>
    about(grid, cells, 'stranded', cells.length === 1 ? 'samegame.stepLastTile' : 'samegame.stepStranded')
  const tilesLeft = (of: number): number[] => board.tilesOn(cellsOfColour(board.position.grid, of))
  const lastTile = tilesLeft(colour).length === 1 ? stranded(tilesLeft(colour)) : undefined
  if (goal === 'clear' && before.verdict !== 'lost') {
    if (lastTile) return lastTile
    if (after.verdict === 'lost') {
      const stuck = strandedColour(board.position, search)
      if (stuck) return stranded(tilesLeft(stuck))
      return { kind: 'noOrder', sentence: msg('samegame.stepNoOrder'), cells: [] }
    }
  }

  const broken = mostDivided(kept, groupsAfter)
  const broke = broken && about(grid, broken, 'broke', 'samegame.stepBroke')
  // What a costly move made is not why it was costly.
  if ((after.value ?? Infinity) < (before.value ?? -Infinity)) {
    return broke ?? forgoneGroup(start, step, removed) ?? lastTile
  }
  const joined = mostDivided(groupsAfter, kept)
  if (!joined || (broken && broken.length > joined.length)) return broke ?? lastTile
  return about(grid, joined, 'made', 'samegame.stepMade')
}

/** Speaks of the largest group that the line takes and that is not on the board yet. */
export function ideaOf(position: Position, line: readonly Move[]): Idea {
  const { grid } = position
  const groups = groupsOfLine(position, line)
  const regionOfTile = indexByTile(allRegions(grid))
  const joined = largest(groups.filter((group) => largestPiece(group, regionOfTile) < group.length))
  if (!joined) return { kind: 'ready', sentence: msg('samegame.ideaReady'), cells: [] }
  const colour = grid.cells[joined[0]]
  const isSaved =
    joined.length >= Math.max(BIG_GROUP, countColours(grid)[colour] / 2) && grid.cells[groups[0][0]] !== colour
  return isSaved ? about(grid, joined, 'save', 'samegame.ideaSave') : about(grid, joined, 'join', 'samegame.ideaJoin')
}

/** The best line's largest group, if the best line after the step has none so big. */
function forgoneGroup(start: Position, { moves, before, after }: JudgedStep, removed: number[]): Reason | undefined {
  const group = largest(groupsOfLine(start, before.line))
  const instead = largest(groupsOfLine(start, [...moves, ...after.line]))!
  if (!group || group.length < BIG_GROUP || group.length <= instead.length) return undefined
  return removed.some((tile) => group.includes(tile))
    ? about(start.grid, group, 'early', 'samegame.stepEarly')
    : about(start.grid, group, 'smaller', 'samegame.stepSmaller')
}

/** The largest big group among `groups` that is in several pieces among `others`. */
function mostDivided(groups: number[][], others: number[][]): number[] | undefined {
  const otherOfTile = indexByTile(others)
  return largest(
    groups.filter(
      (group) => group.length >= BIG_GROUP && largestPiece(group, otherOfTile) <= group.length - LEAST_CHANGE,
    ),
  )
}

function indexByTile(groups: number[][]): Map<number, number> {
  return new Map(groups.flatMap((group, index) => group.map((tile) => [tile, index])))
}

/** The most of `tiles` that share one group. A tile with no group is a piece of one. */
function largestPiece(tiles: number[], groupOfTile: Map<number, number>): number {
  const pieces = Map.groupBy(tiles, (tile) => groupOfTile.get(tile))
  pieces.delete(undefined)
  return largest([...pieces.values()])?.length ?? 1
}

function largest(groups: number[][]): number[] | undefined {
  return groups.toSorted((one, other) => other.length - one.length).at(0)
}

function cellsOfColour({ cells }: Grid, colour: number): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] === colour)
}

type TilesSentence =
  | `samegame.loss${'LastTile' | 'Stranded'}`
  | `samegame.step${'LastTile' | 'Stranded' | 'Broke' | 'Made' | 'Early' | 'Smaller'}`
  | `samegame.idea${'Save' | 'Join'}`

/** A reason or an idea whose sentence counts `cells`, which are all of one colour. */
function about(grid: Grid, cells: number[], kind: string, code: TilesSentence): Reason & Idea {
  const sentence = msg(code, { tiles: tilesOfColour(cells.length, grid.cells[cells[0]]) })
  return { kind, sentence, cells }
}
