import type { Score } from '@shared/scores'

const RESULTS = { won: 'Won', lost: 'Lost', abandoned: 'Given up' }

/** Names the winner, where there are seats. */
export function resultOf({ result, winner, setup }: Score): string {
  const name = winner && setup.seats?.[winner - 1]?.name
  return name ? `${name} won` : RESULTS[result]
}
