import type { Schedule } from '@shared/practice'

const MINUTE_MS = 60_000
const DAY_MS = 24 * 60 * MINUTE_MS

const AFTER_WRONG_MS = 10 * MINUTE_MS
/** After each right answer in a row. One more makes the position learnt. */
const AFTER_RIGHT_MS = [DAY_MS, 3 * DAY_MS, 7 * DAY_MS]

export function firstSchedule(now: number): Schedule {
  return { streak: 0, dueAt: now }
}

export function nextSchedule({ streak }: Schedule, wasRight: boolean, now: number): Schedule {
  if (!wasRight) return { streak: 0, dueAt: now + AFTER_WRONG_MS }
  return { streak: streak + 1, dueAt: streak < AFTER_RIGHT_MS.length ? now + AFTER_RIGHT_MS[streak] : undefined }
}
