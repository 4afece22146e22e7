import type { Setup } from '../../game'
import { medalFor, type Medal } from '../../progress'
import type { Score } from '../../scores'
import { opponentAbove, opponentOf, OPPONENTS, type Opponent } from './opponents'

/** The board that the opponents' ratings were measured on. */
export const LADDER_PARAMS = '8x8p2'
/** A game that is left after this many moves in all is lost. */
export const MOVES_TO_COMMIT = 10

const LEAST_RATING = 100
/** A lead of this many points means odds of ten to one. */
const ELO_SCALE = 400
/** The most that one game can move the rating. It shrinks with the games played, so that a new rating settles fast. */
const K_FACTOR = { first: 320, least: 32 }

export interface Rung {
  opponent: Opponent
  /** Of rated games. */
  wins: number
  losses: number
  /** Rated wins with the first move, and with the second. */
  winsBySeat: [number, number]
  /** Bronze for any win, silver for a rated one, and gold for one from each seat. */
  medal?: Medal
}

export interface RatingChange {
  /** The score that caused it. */
  score: Score
  before: number
  after: number
}

export interface Standing {
  rating: number
  /** Weakest first. */
  rungs: Rung[]
  /** By play. */
  changes: Map<string, RatingChange>
}

/** The computer player, in a game of one person against one computer. */
export function soleOpponent({ seats = [] }: Setup): Opponent | undefined {
  const computers = seats.filter(({ strength }) => strength > 0)
  return seats.length === 2 && computers.length === 1 ? opponentOf(computers[0].strength) : undefined
}

/** The opponent, if a game of this kind counts on the ladder. */
export function ladderOpponent({ params, setup }: Pick<Score, 'params' | 'setup'>): Opponent | undefined {
  return params === LADDER_PARAMS && !setup.opening && !setup.fromReplay ? soleOpponent(setup) : undefined
}

/** The difference in rating between two players, when one wins this share of their games. */
export function ratingGap(winRate: number): number {
  return ELO_SCALE * Math.log10(winRate / (1 - winRate))
}

/**
 * The record and the rating that the scores add up to. Only a game's first ending counts. Undo and help keep a win from
 * being rated, but not a loss, since they would otherwise be a way out of every lost game.
 */
export function standingOf(scores: readonly Score[]): Standing {
  const rungs = OPPONENTS.map((opponent): Rung => ({ opponent, wins: 0, losses: 0, winsBySeat: [0, 0] }))
  const changes = new Map<string, RatingChange>()
  const ended = new Set<string>()
  const beaten = new Set<Opponent>()
  let { rating } = OPPONENTS[0]
  for (const score of resultsInOrder(scores)) {
    const opponent = ladderOpponent(score)
    if (!opponent) continue
    const won = score.result === 'won'
    const isRated = !ended.has(score.play) && !(won && (score.undone || score.helped))
    ended.add(score.play)
    if (won) beaten.add(opponent)
    if (!isRated) continue
    const rung = rungs[opponent.rung - 1]
    rung[won ? 'wins' : 'losses']++
    if (won) rung.winsBySeat[score.winner === 1 ? 0 : 1]++
    const before = rating
    rating = ratingAfter(before, opponent, won, changes.size)
    changes.set(score.play, { score, before, after: rating })
  }
  return {
    rating,
    rungs: rungs.map((rung) => (beaten.has(rung.opponent) ? { ...rung, medal: medalOf(rung) } : rung)),
    changes,
  }
}

/** The rung above the highest one beaten; after the top, the lowest not beaten, and then the lowest short of gold. */
export function nextRung({ rungs }: Standing): Rung | undefined {
  const highest = rungs.findLast(({ medal }) => medal)
  const above = highest && opponentAbove(highest.opponent)
  if (above) return rungs[above.rung - 1]
  return rungs.find(({ medal }) => !medal) ?? rungs.find(({ medal }) => medal !== 'gold')
}

/** The person moves first, unless only a win from the second seat is missing for gold. */
export function seatToTake({ winsBySeat: [first, second] }: Rung): number {
  return first > 0 && second === 0 ? 1 : 0
}

/** A merge can bring in the abandoned score of a game that was finished on another computer, which is then no result. */
function resultsInOrder(scores: readonly Score[]): Score[] {
  const finished = new Set(scores.filter(({ result }) => result !== 'abandoned').map(({ play }) => play))
  return scores
    .filter(
      ({ result, play, moveCount }) => result !== 'abandoned' || (moveCount >= MOVES_TO_COMMIT && !finished.has(play)),
    )
    .sort((one, other) => one.finishedAt - other.finishedAt)
}

function ratingAfter(rating: number, opponent: Opponent, won: boolean, gamesBefore: number): number {
  const expected = 1 / (1 + 10 ** ((opponent.rating - rating) / ELO_SCALE))
  const kFactor = Math.max(K_FACTOR.least, K_FACTOR.first / Math.sqrt(gamesBefore + 1))
  return Math.max(LEAST_RATING, rating + Math.round(kFactor * (Number(won) - expected)))
}

function medalOf({ wins, winsBySeat }: Rung): Medal {
  return medalFor(
    winsBySeat.map((value) => ({ value, par: 1, better: 'higher' })),
    wins === 0,
  )
}
