import { MEDALS, countMedals, type Stage } from '@shared/progress'

export type Totals = Pick<Stage, 'done' | 'total' | 'medals'>

/** The sum of the stages that ship. What the player imported is not part of the course. */
export function totalsOf(stages: Stage[]): Totals {
  const totals = { done: 0, total: 0, medals: countMedals([]) }
  for (const { done, total, medals } of stages.filter(({ shipped }) => shipped)) {
    totals.done += done
    totals.total += total
    for (const medal of MEDALS) totals.medals[medal] += medals[medal]
  }
  return totals
}
