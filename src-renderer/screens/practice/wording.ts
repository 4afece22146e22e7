import type { GameInfo } from '@shared/game'
import { msg, sentences, type Message } from '@shared/messages'
import type { Exercise, PracticeOverview, Schedule } from '@shared/practice'
import { timeUntil } from '../../ui/dates'

export function taskOf({ goals }: GameInfo, { goal, fatal }: Exercise): Message {
  const { measure, valueOnly } = goals.find(({ name }) => name === goal) ?? goals[0]
  return msg(fatal && !valueOnly ? 'practice.task.stayWinnable' : `practice.task.${measure}`)
}

/** When a position comes back. `schedule` is absent if its answer was shown. */
export function returnOf(schedule: Schedule | undefined): Message {
  if (!schedule?.streak) return msg('practice.comesBackSoon')
  const { dueAt } = schedule
  return dueAt === undefined ? msg('practice.learnt') : msg('practice.comesBack', { when: timeUntil(dueAt) })
}

export function outlookOf({ waiting, nextDueAt, learnt }: PracticeOverview): Message {
  return sentences(
    nextDueAt !== undefined && msg('practice.nextDue', { count: waiting, when: timeUntil(nextDueAt) }),
    learnt > 0 && msg('practice.learntCount', { count: learnt }),
  )
}
