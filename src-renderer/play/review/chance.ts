import { formatNumber } from '@shared/messages'
import { chanceOf } from '../coach/wording'

/** An advantage, from -1 to 1, as the chance of winning. Only a proof, which lies at either end, gives 0% or 100%. */
export function formatChance(advantage: number): string {
  return formatNumber(Math.abs(advantage) === 1 ? Math.max(0, advantage) : chanceOf(advantage), { style: 'percent' })
}
