// Days of the calendar, written YYYY-MM-DD. Arithmetic on them is done in UTC, where every day has 24 hours.

const DAY_MS = 24 * 60 * 60 * 1000
export const DAYS_A_WEEK = 7

/** Whether it is a real day, written as YYYY-MM-DD. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(startOf(text)) && dayAt(startOf(text)) === text
}

/** The day on this computer's own clock. */
export function localDay(now = new Date()): string {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
}

export function addDays(day: string, count: number): string {
  return dayAt(startOf(day) + count * DAY_MS)
}

/** From 0 for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(startOf(day)).getUTCDay() + DAYS_A_WEEK - 1) % DAYS_A_WEEK
}

/** The first day of the month that is `count` months after that of `day`. */
export function firstOfMonth(day: string, count = 0): string {
  const date = new Date(startOf(day))
  return dayAt(date.setUTCMonth(date.getUTCMonth() + count, 1))
}

export function daysOfMonth(day: string): string[] {
  const [first, next] = [firstOfMonth(day), firstOfMonth(day, 1)]
  return Array.from({ length: (startOf(next) - startOf(first)) / DAY_MS }, (_, index) => addDays(first, index))
}

/** Its first moment in UTC. */
export function startOf(day: string): number {
  return Date.parse(`${day}T00:00Z`)
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}
