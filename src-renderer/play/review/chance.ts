import { formatNumber } from '@shared/messages'

/** An advantage, from -1 to 1, as the chance of winning. Only a proof is rounded to 0% or 100%. */
export function formatChance(advantage: number): string {
  const chance = (advantage + 1) / 2
  return formatNumber(Number.isInteger(chance) ? chance : Math.min(0.99, Math.max(0.01, chance)), { style: 'percent' })
}
