import type { Move } from '@shared/game'
import { countTiles } from '../regions'
import type { Position } from '../rules'
import { closingPoints, regionPoints, type Scoring } from '../scoring'
import type { Evaluation } from './evaluation'
import { Expander } from './expander'
import { Frontier } from './frontier'
import { CODE_COUNT, COLUMN_WORDS, MAIN_CODE, MAX_PACKED_HEIGHT, pack, SECOND_CODE } from './packed'

export interface BeamPlan {
  /** How many boards are kept for each number of tiles left, late in the game. */
  width: number
  /** The colours, from the one most worth gathering. */
  ranking: readonly number[]
  evaluation: Evaluation
  /** Varies how ties are broken. */
  salt: number
  /** Only lines that clear the board are wanted. */
  mustClear: boolean
  /** Lines that cannot end above this score, or the best found, are not followed. Training leaves it out, to see all. */
  scoreToBeat?: number
}

export interface BeamResult {
  /** The best line to the end of the game that beats the score, if any was found. */
  line?: Move[]
  /** Whether every wanted line was tried. */
  exhaustive: boolean
}

/** Told how many more boards have been expanded; answers whether to stop. */
export type Progress = (boards: number) => boolean

const ROOT = -1
const FRONTIERS = 2
/** The main colour counts as gathered and taken once this share of it is left. */
const LEFT_WHEN_GATHERED = 0.2
/** About a millisecond's work, in tiles of the boards expanded. */
const TILES_PER_REPORT = 20_000

/** Searches from a position that is settled and fits a packed board. */
export function beamSearch(position: Position, plan: BeamPlan, onProgress: Progress): BeamResult {
  return new Beam(position, plan).run(onProgress)
}

/** Takes half of the memory, since that of the last search may not have been collected yet. */
export function widestBeam({ grid }: Position, memoryBytes: number): number {
  const tiles = countTiles(grid)
  const pathBytes = 6 * tiles
  const bytesPerWidth = FRONTIERS * (Frontier.bytesPerWidth(grid.width * COLUMN_WORDS, tiles) + pathBytes)
  return Math.max(1, Math.floor(memoryBytes / 2 / bytesPerWidth))
}

class Beam {
  private readonly scoring: Scoring
  private readonly tiles: number
  private readonly height: number
  /** Boards before and after the main colour is taken. They cannot be compared, so each kind has its own frontier. */
  private readonly gathering: Frontier
  private readonly finishing: Frontier
  private readonly gatheredAt: number
  private readonly expander: Expander
  private readonly bonus: number
  /** For each board expanded, the step before it and the move from there. */
  private readonly previous: Int32Array
  private readonly moves: Uint16Array
  private steps = 0
  private bestScore: number
  private bestStep = ROOT

  constructor(
    { grid, params, points }: Position,
    private readonly plan: BeamPlan,
  ) {
    const { evaluation, width } = plan
    const root = pack(grid, plan.ranking)
    const tiles = countTiles(grid)
    this.scoring = params
    this.tiles = tiles
    this.height = grid.height
    this.bonus = closingPoints([], params)
    this.bestScore = plan.scoreToBeat ?? -Infinity
    this.previous = new Int32Array((tiles + 1) * width * FRONTIERS)
    this.moves = new Uint16Array((tiles + 1) * width * FRONTIERS)
    this.expander = new Expander(root.length / COLUMN_WORDS)
    this.gathering = new Frontier(root.length, tiles, width, evaluation, MAIN_CODE, plan.salt)
    this.finishing = new Frontier(root.length, tiles, width, evaluation, SECOND_CODE, plan.salt)
    this.expander.load(root, 0)
    this.gatheredAt = this.expander.counts[MAIN_CODE] * LEFT_WHEN_GATHERED
    this.gathering.boards.set(root)
    this.gathering.offer(tiles, 0, points, ROOT, 0)
  }

  run(onProgress: Progress): BeamResult {
    let reported = 0
    let work = 0
    for (let tiles = this.tiles; tiles >= 0; tiles--) {
      for (const frontier of [this.gathering, this.finishing]) {
        for (const slot of frontier.take(tiles)) {
          this.expand(frontier, slot, tiles)
          work += tiles + 20
          if (work < TILES_PER_REPORT) continue
          if (onProgress(this.steps - reported)) return { line: this.bestLine(), exhaustive: false }
          reported = this.steps
          work = 0
        }
      }
    }
    onProgress(this.steps - reported)
    return { line: this.bestLine(), exhaustive: this.gathering.complete && this.finishing.complete }
  }

  private expand(frontier: Frontier, slot: number, tiles: number): void {
    const { expander, scoring, plan } = this
    const { evaluation } = plan
    const { counts } = expander
    const step = this.steps++
    const points = frontier.points[slot]
    this.previous[step] = frontier.step[slot]
    this.moves[step] = frontier.move[slot]
    expander.load(frontier.boards, slot * frontier.boardWords)
    evaluation.load(expander, frontier.step[slot], frontier.move[slot])

    // No line can do better than to take each colour as one region.
    let upperBound = points
    let clearable = true
    for (let code = 1; code < CODE_COUNT; code++) {
      upperBound += regionPoints(counts[code], scoring)
      if (counts[code] === 1) clearable = false
    }

    const scoreToBeat = plan.scoreToBeat === undefined ? -Infinity : this.bestScore
    let isEnd = true
    while (expander.nextRegion()) {
      isEnd = false
      const { code, size } = expander
      const count = counts[code]
      const gain = regionPoints(size, scoring)
      const staysClearable = clearable && count - size !== 1
      if (plan.mustClear && !staysClearable) continue
      const bonus = staysClearable ? this.bonus : 0
      const forgone = regionPoints(count, scoring) - regionPoints(count - size, scoring) - gain
      if (upperBound - forgone + bonus <= scoreToBeat) continue

      const left = tiles - size
      const worth = evaluation.worthAfter(expander, points + gain, bonus)
      const target = code === MAIN_CODE && count - size < this.gatheredAt ? this.finishing : frontier
      if (worth < target.threshold[left]) continue
      expander.write(target.boards, target.spare * target.boardWords)
      target.offer(left, worth, points + gain, step, expander.move)
    }
    if (isEnd && (tiles === 0 || !plan.mustClear)) this.finish(step, points + closingPoints(counts, scoring))
  }

  private finish(step: number, score: number): void {
    if (score <= this.bestScore) return
    this.bestScore = score
    this.bestStep = step
  }

  private bestLine(): Move[] | undefined {
    if (this.bestStep === ROOT) return undefined
    const line: Move[] = []
    for (let step = this.bestStep; this.previous[step] !== ROOT; step = this.previous[step]) {
      const move = this.moves[step]
      line.push(`${Math.floor(move / MAX_PACKED_HEIGHT)},${this.height - 1 - (move % MAX_PACKED_HEIGHT)}`)
    }
    return line.reverse()
  }
}
