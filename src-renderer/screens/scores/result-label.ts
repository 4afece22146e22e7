import { t } from '@shared/messages'
import type { Score } from '@shared/scores'

/** Names the winner, in a game between players. */
export function resultLabel({ result, winner, setup }: Score): string {
  const name = winner && setup.seats?.[winner - 1]?.name
  return name ? t('scores.result.winner', { name }) : t(`scores.result.${result}`)
}
