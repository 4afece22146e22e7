import type { GameInfo, Move, Outcome, Setup } from './game'
import type { HelpTaken } from './help'
import type { PlayView } from './play'
import { medalFor, type AgainstPar, type Medal } from './progress'

/** A fixed position to win, with a par. */
export interface Puzzle {
  /** `KIND:NAME`. Results are stored under it, so it must never change. */
  key: string
  game: string
  id: string
  setup: Setup
  /** In the measure of `valueOf`. A win with no par earns bronze. */
  par?: number
  /** A line that makes par. Against the computer, it holds both sides' moves. */
  solution?: Move[]
  /** Restart clears the mark of help, as in a level of a pack. Otherwise help stays with the board for good. */
  forgivesHelp?: boolean
  /** The game is played for points, so an end that is not a win has a result too. */
  countsEveryEnd?: boolean
  /** Each attempt is scored like a game from New, and the board's bests stand in place of a stored result. */
  scored?: boolean
}

export interface PuzzleResult {
  value: number
  better: AgainstPar['better']
  par?: number
  medal: Medal
  helped: boolean
  help?: HelpTaken
}

export interface OpenPuzzle {
  puzzle: Puzzle
  view: PlayView
  best?: PuzzleResult
}

/** What a result is read from. A `PlayState` is one. */
export interface PuzzleStanding extends Outcome {
  ply: number
  helped: boolean
  help?: HelpTaken
}

/** The game's score; or against the computer, the turns that the player has taken. */
export function valueOf({ setup }: Puzzle, { score, ply }: PuzzleStanding): number {
  return setup.seats ? Math.ceil(ply / setup.seats.length) : Number(score)
}

/** Nothing, unless the puzzle has been finished in a way that counts. */
export function resultOf(puzzle: Puzzle, info: GameInfo, standing: PuzzleStanding): PuzzleResult | undefined {
  const { par, setup, countsEveryEnd } = puzzle
  const { status, winner = 0, helped, help } = standing
  const counts = status === 'won' ? !setup.seats?.[winner - 1].strength : status === 'lost' && countsEveryEnd
  if (!counts) return undefined
  const value = valueOf(puzzle, standing)
  const better = setup.seats ? 'lower' : info.score.better
  const medal = medalFor(par === undefined ? [] : [{ value, par, better }], helped)
  return { value, better, par, medal, helped, help }
}
