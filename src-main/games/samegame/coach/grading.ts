import { moveOfCell } from '@shared/cells'
import type { Candidate } from '@shared/coach'
import type { Move } from '@shared/game'
import type { AnalysisRequest, ReportGrades, Search } from '../../contract'
import { Random } from '../../lib/random'
import { cellOfMove } from '../../moves'
import { attempt, completed, isBetter, type Playthrough } from '../engine/attempt'
import { rankColours } from '../engine/ranking'
import { countColours, regionAt } from '../regions'
import { apply, type Position } from '../rules'
import { groupsOfLine, TrackedBoard } from './tracked-board'

/** Of the first round's beams, beside the narrowest that `analyse` makes. */
const FIRST_EFFORT = 1 / 12
/** Every other round is for this share of the regions, the best so far, with beams as much wider. */
const LEADING_SHARE = 1 / 4
const LEAST_LEADERS = 3
/** A region whose verdict is all that was asked still has this many rounds, so that its score means something. */
const ROUNDS_FOR_SCORE = 4
const MAX_PREFIX_SHARE = 0.6
/** More moves than this would be slow to send to the window. Only huge boards have so many. */
const MAX_MOVES_KEPT = 100_000

/** What is known of one region. */
interface Entry {
  step: Move[]
  /** The best game that starts with it. */
  game?: Playthrough
  /** Whether it is certain that no game that starts with it clears the board. */
  lost: boolean
  /** Whether no game that starts with it scores more. */
  exhausted: boolean
}

/** The same for every region of a round, so that none is luckier in its weights than another. */
interface Round {
  seed: string
  effort: number
  main: number
  mustClear: boolean
  /** How much of its best game a region keeps, and searches on from. */
  prefixShare: number
}

export function grade(
  position: Position,
  steps: Move[][],
  { goal, known = [] }: AnalysisRequest,
  search: Search,
  report: ReportGrades,
): Candidate[] {
  return new Grader(position, steps, goal === 'clear', search, report).run(known)
}

/** Gives every region a playout, and then rounds of equal beam searches. */
class Grader {
  private readonly entries: Entry[]
  private readonly ranking: number[]
  private boards = 0
  /** The game that every region last tried to follow. */
  private followed?: Playthrough

  constructor(
    private readonly position: Position,
    steps: Move[][],
    private readonly toClear: boolean,
    private readonly search: Search,
    private readonly report: ReportGrades,
  ) {
    const { grid } = position
    const counts = countColours(grid)
    this.ranking = rankColours(position, 0, search.random)
    this.entries = steps.map((step) => {
      const region = regionAt(grid, cellOfMove(step[0], grid)!)
      const lost = counts.slice(1).includes(1) || counts[grid.cells[region[0]]] === region.length + 1
      return { step, lost, exhausted: false }
    })
  }

  run(known: Move[]): Candidate[] {
    const { search, entries } = this
    if (known.length > 0) this.keep(known)
    this.playOutEach()
    for (let number = 1; !search.shouldStop(); number++) {
      const open = entries.filter((entry) => this.isOpen(entry, number))
      if (open.length === 0) break
      const round = this.plan(number)
      this.searchEach(open, round)
      if (number % 2 === 0) {
        const leaders = this.ranked(open).slice(0, Math.max(LEAST_LEADERS, open.length * LEADING_SHARE))
        const effort = (round.effort * open.length) / leaders.length
        this.searchEach(leaders, { ...round, seed: `${round.seed} again`, effort })
      }
    }
    return this.candidates()
  }

  /** A line may name any tile of its first region, and a step names the first. */
  private keep([first, ...rest]: Move[]): void {
    const { position } = this
    const step = moveOfCell(
      Math.min(...regionAt(position.grid, cellOfMove(first, position.grid)!)),
      position.grid.width,
    )
    const entry = this.entries.find((other) => other.step[0] === step)
    const moves = [step, ...rest]
    if (entry)
      this.offer(entry, completed({ moves, position: apply(position, moves) }, this.ranking, this.search.random))
  }

  /** On a huge board this alone may take all the time, so it reports as it goes. */
  private playOutEach(): void {
    const seed = `${this.search.random.uint32()}`
    for (const entry of this.entries) {
      const line = { moves: entry.step, position: apply(this.position, entry.step) }
      this.offer(entry, completed(line, this.ranking, new Random(seed)))
      this.report(this.candidates())
      if (this.search.shouldStop()) return
    }
  }

  private isOpen({ game, lost, exhausted }: Entry, round: number): boolean {
    const isDecided = game?.clears || lost
    return this.toClear ? !isDecided || (round <= ROUNDS_FOR_SCORE && !exhausted) : !exhausted
  }

  /** Widths follow the ruler sequence, as in `analyse`. The widest so far starts afresh, so that it can be a proof. */
  private plan(number: number): Round {
    const { random } = this.search
    const width = number & -number
    const mustClear = this.toClear && number > 1
    const isFresh = mustClear || width === number || random.below(3) === 0
    const [best] = this.ranked(this.entries)
    return {
      seed: `${random.uint32()}`,
      effort: FIRST_EFFORT * width,
      main: isFresh && width === 1 ? this.ranking[(number >> 1) % this.ranking.length] : best.game!.main,
      mustClear,
      prefixShare: isFresh ? 0 : MAX_PREFIX_SHARE * random.fraction(),
    }
  }

  /** Of a round that is cut short only what is certain is kept, since the regions that it missed would look worse. */
  private searchEach(entries: Entry[], round: Round): void {
    const found = entries.map((entry) => (this.search.shouldStop() ? undefined : this.searchOne(entry, round)))
    if (this.search.shouldStop()) return
    entries.forEach((entry, index) => this.offer(entry, found[index]))
    const best = this.ranked(this.entries)[0].game!
    if (best !== this.followed) this.follow(best)
    this.followed = best
    this.report(this.candidates())
  }

  private searchOne(entry: Entry, { seed, effort, main, prefixShare, ...round }: Round): Playthrough | undefined {
    const best = entry.game!
    const mustClear = round.mustClear && !entry.lost
    const prefix = best.moves.slice(0, 1 + Math.floor(best.moves.length * prefixShare))
    const scoreToBeat = mustClear && !best.clears ? -Infinity : best.score
    const plan = { prefix, effort, main: prefix.length > 1 ? best.main : main, mustClear, scoreToBeat }
    const { game, exhaustive } = attempt(
      this.position,
      plan,
      { ...this.search, random: new Random(seed) },
      (boards) => {
        this.search.progress((this.boards += boards))
        return this.search.shouldStop()
      },
    )
    const isProof = exhaustive && prefix.length === 1
    if (isProof || (this.toClear && game?.clears && !best.clears)) this.offer(entry, game)
    if (isProof && mustClear) entry.lost = !entry.game!.clears
    if (isProof && !mustClear) entry.exhausted = true
    return game
  }

  /**
   * Lets each region go first and then take the tiles of a game in its order. Many moves commute, so a region whose
   * own searches were unlucky is often shown to be as good as the best.
   */
  private follow({ moves, main }: Playthrough): void {
    const { position, search } = this
    const tiles = groupsOfLine(position, moves).flat()
    const ranking = [main, ...this.ranking.filter((colour) => colour !== main)]
    for (const entry of this.entries) {
      if (search.shouldStop()) return
      const board = new TrackedBoard(position)
      board.play(entry.step[0])
      for (const tile of tiles) board.take(tile)
      this.offer(entry, completed(board, ranking, search.random))
    }
  }

  private offer(entry: Entry, game?: Playthrough): void {
    if (game && (!entry.game || isBetter(game, entry.game, this.toClear))) entry.game = game
  }

  /** Those that have a game, best first. */
  private ranked(entries: Entry[]): Entry[] {
    const lead = (one: Entry, other: Entry): number => Number(isBetter(one.game!, other.game!, this.toClear))
    return entries.filter(({ game }) => game).sort((one, other) => lead(other, one) - lead(one, other))
  }

  private candidates(): Candidate[] {
    this.forgetWorstLines()
    return this.entries.map(({ step, game, lost, exhausted }) => {
      const verdict = game?.clears ? 'winnable' : lost ? 'lost' : 'unknown'
      const proven = this.toClear ? verdict !== 'unknown' : exhausted
      return { step, line: game?.moves ?? step, verdict, value: game?.score, proven }
    })
  }

  /** A line that clears is kept, since it proves its verdict. */
  private forgetWorstLines(): void {
    let moves = 0
    for (const { step, game } of this.ranked(this.entries)) {
      moves += game!.moves.length
      if (moves > MAX_MOVES_KEPT && !game!.clears) game!.moves = step
    }
  }
}
