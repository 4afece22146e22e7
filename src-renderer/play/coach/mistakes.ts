import type { ReviewPoint } from '@shared/coach'
import type { Goal, Seat } from '@shared/game'

const MAX_LISTED = 5
/** A smaller change in an estimated advantage is within the search's noise. */
const MIN_ADVANTAGE_LOST = 0.1

/** The people's moves that cost most, in the order played. */
export function worstMoves(points: readonly ReviewPoint[], goal: Goal, seats: readonly Seat[] = []): ReviewPoint[] {
  const noise = goal.measure === 'advantage' ? MIN_ADVANTAGE_LOST : 0
  return points
    .filter(({ cost, fatal, seat }) => (fatal || cost > noise) && !seats[seat ?? 0]?.strength)
    .sort((a, b) => Number(b.fatal) - Number(a.fatal) || b.cost - a.cost)
    .slice(0, MAX_LISTED)
    .sort((a, b) => a.ply - b.ply)
}
