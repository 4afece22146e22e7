import type { GameInfo } from '@shared/game'
import type { Score } from '@shared/scores'
import { compareScores } from '@shared/targets'

export type Scoring = Pick<GameInfo, 'score' | 'seats'>

export interface Summary {
  played: number
  won: number
  /** Wins in a row, up to the latest game. */
  streak: number
  longestStreak: number
  best?: Score
  /** The best without undo or engine help. */
  bestUnaided?: Score
}

/** `scores` are oldest first, here and below. */
export function summarise(game: Scoring, scores: readonly Score[]): Summary {
  let streak = 0
  let longestStreak = 0
  for (const { result } of scores) {
    streak = result === 'won' ? streak + 1 : 0
    longestStreak = Math.max(longestStreak, streak)
  }
  const ranking = ranked(game, scores)
  return {
    played: scores.length,
    won: scores.filter(({ result }) => result === 'won').length,
    streak,
    longestStreak,
    best: ranking[0],
    bestUnaided: ranking.find((entry) => !isAided(entry)),
  }
}

/** The scores that count, best first. Of equals, the oldest comes first. */
export function ranked(game: Scoring, scores: readonly Score[]): Score[] {
  return scores
    .filter((entry) => isRanked(game, entry))
    .sort((one, other) => compareScores(game.score.better, one.score, other.score))
}

/** After each game, the best score up to then. */
export function bestSoFar(game: Scoring, scores: readonly Score[]): (number | undefined)[] {
  let best: number | undefined
  return scores.map((entry) => {
    if (isRanked(game, entry) && (best === undefined || compareScores(game.score.better, entry.score, best) < 0))
      best = entry.score
    return best
  })
}

export function isAided({ undone, helped }: Score): boolean {
  return undone || helped
}

/** A lost game is ranked only in a game for one player where a higher score is better. */
function isRanked({ score, seats }: Scoring, { result }: Score): boolean {
  return result === 'won' || (result === 'lost' && score.better === 'higher' && !seats)
}
