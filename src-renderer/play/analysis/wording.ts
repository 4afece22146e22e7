import type { Analysis, Goal } from '@shared/game'
import type { Grade } from '@shared/grades'
import { msg, sentences, type Label, type Message } from '@shared/messages'
import { chanceOf, describeValue } from '../coach/wording'

export const GRADE_LABELS: Record<Grade, Label> = {
  best: 'analysis.best',
  good: 'analysis.good',
  inaccurate: 'analysis.inaccurate',
  mistake: 'analysis.mistake',
  lost: 'analysis.lost',
  unknown: 'analysis.unknown',
}

/** What is known of a position. Against an opponent, it is for the player called `name`. */
export function describeProspects(goal: Goal, { verdict, value, proven }: Omit<Analysis, 'line'>, name = ''): Message {
  if (goal.measure !== 'advantage') {
    return sentences(
      !goal.valueOnly && (verdict === 'unknown' ? msg('analysis.noWinYet') : msg('analysis.verdict', { verdict })),
      value !== undefined && describeValue(goal, value, proven),
    )
  }
  if (verdict !== 'unknown') return msg('analysis.forced', { verdict, name })
  if (value === undefined) return msg('analysis.verdict', { verdict })
  return msg('analysis.chance', { name, chance: chanceOf(value) })
}
