import { addDays, startOf } from './days'
import type { Move, Setup } from './game'
import { formatDate } from './messages'
import type { PuzzleResult } from './puzzle'

/** A line that sets a par. */
export interface ParLine {
  par: number
  solution: Move[]
  /** Whether nothing better exists. */
  proven: boolean
}

/** One game's board for one day. It is stored as JSON. */
export interface DailyBoard extends ParLine {
  id: string
  setup: Setup
  /** A second par, for the moves that count, in a game where not all do. */
  effort?: ParLine
}

export interface DailyWin extends PuzzleResult {
  date: string
  game: string
  /** Whether it was won on its own day, and so counts for the streak. */
  onTheDay: boolean
}

export interface DailyRecord {
  today: string
  wins: DailyWin[]
}

export interface Streak {
  /** Up to today or yesterday. */
  current: number
  longest: number
}

/** Days in a row on which any of `wins` was made. */
export function streakOf(wins: DailyWin[], today: string): Streak {
  const days = new Set(wins.filter(({ onTheDay }) => onTheDay).map(({ date }) => date))
  const runs = new Map<string, number>()
  for (const day of [...days].sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1)
  // After a journey west, tomorrow's board may be won already.
  const latest = [1, 0, -1].map((offset) => runs.get(addDays(today, offset))).find(Boolean)
  return { current: latest ?? 0, longest: Math.max(0, ...runs.values()) }
}

export function dailyKey(game: string, date: string): string {
  return `daily:${game}:${date}`
}

export function formatDay(day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  return formatDate(startOf(day), { ...options, timeZone: 'UTC' })
}
