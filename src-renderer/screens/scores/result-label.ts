import { t } from '@shared/messages'
import type { Score } from '@shared/scores'
import { seatName } from '@shared/seats'
import { infoOf } from '../../state/app-info'

/** Names the winner, in a game between players. */
export function resultLabel({ game, result, winner, setup }: Score): string {
  const seat = winner && setup.seats?.[winner - 1]
  return seat
    ? t('scores.result.winner', { name: seatName(seat, infoOf(game).seats?.strengths) })
    : t(`scores.result.${result}`)
}
