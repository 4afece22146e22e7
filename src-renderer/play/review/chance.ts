import { formatNumber } from '@shared/messages'

/** An advantage, from -1 to 1, as the chance of winning. */
export function formatChance(advantage: number): string {
  return formatNumber((advantage + 1) / 2, { style: 'percent' })
}
