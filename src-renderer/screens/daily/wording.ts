import { streakOf, type DailyRecord, type DailyWin } from '@shared/daily'
import { listOf, msg, t, type Message } from '@shared/messages'
import type { Medal } from '@shared/progress'
import type { PuzzleResult } from '@shared/puzzle'
import { appInfo, infoOf } from '../../state/app-info'

const MEDAL_SIGNS: Record<Medal, string> = { gold: '🥇', silver: '🥈', bronze: '🥉' }

/** In the order of the games. */
export function winsOn({ wins }: DailyRecord, date: string): DailyWin[] {
  return appInfo.games.flatMap(({ name }) => wins.filter((win) => win.date === date && win.game === name))
}

/** It leaves out par itself, which in some games is a hint. */
export function describeResult({ value, par = value, better, helped }: PuzzleResult): Message {
  const by = Math.abs(value - par)
  if (helped) return msg('daily.result.helped')
  if (by === 0) return msg('daily.result.onPar')
  if (value < par === (better === 'lower')) return msg('daily.result.better', { by })
  return msg(better === 'lower' ? 'daily.result.over' : 'daily.result.under', { by })
}

/** One line about a day's wins, with nothing of the boards or the moves in it. */
export function lineToShare(record: DailyRecord, date: string): string {
  const each = winsOn(record, date).map((win) =>
    msg(win.onTheDay ? 'daily.shared.win' : 'daily.shared.lateWin', {
      game: msg(infoOf(win.game).title),
      medal: MEDAL_SIGNS[win.medal],
      result: describeResult(win),
    }),
  )
  const results = listOf('commas', each)
  const days = date === record.today ? streakOf(record.wins, date).current : 0
  return days > 1
    ? t('daily.shared.lineWithStreak', { date, results, days })
    : t('daily.shared.line', { date, results })
}
