import type { GameInfo, Goal } from '@shared/game'
import { msg, sentences, type Message } from '@shared/messages'
import type { Exercise, Judgement, PracticeOverview, Schedule } from '@shared/practice'
import { timeUntil } from '../../ui/dates'

function goalOf({ goals }: GameInfo, { goal }: Exercise): Goal {
  return goals.find(({ name }) => name === goal) ?? goals[0]
}

export function taskOf(info: GameInfo, exercise: Exercise): Message {
  const { measure, valueOnly } = goalOf(info, exercise)
  return msg(exercise.fatal && !valueOnly ? 'practice.task.stayWinnable' : `practice.task.${measure}`)
}

export function whyWrong(info: GameInfo, exercise: Exercise, { result, explanation }: Judgement): Message {
  if (explanation) return explanation.sentence
  return sentences(
    result === 'same' && msg('practice.sameAgain'),
    msg(`practice.worse.${goalOf(info, exercise).measure}`),
  )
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
