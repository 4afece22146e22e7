import { listOf, msg, sentences, type Message } from '@shared/messages'
import type { Backup } from './backup-files'
import type { GameSalvage } from './game-store'
import { GAME_STORES } from './registry'
import type { Salvage } from './salvage/salvage'

/** By table, what its lost rows are called. */
const DESCRIBE_LOST: GameSalvage['describeLost'] = {
  plays: (count) => msg('recovery.lost.plays', { count }),
  scores: (count) => msg('recovery.lost.scores', { count }),
  exercises: (count) => msg('practice.lostInRecovery', { count }),
  puzzle_results: (count) => msg('puzzle.lostInRecovery', { count }),
  daily_boards: (count) => msg('daily.lostInRecovery', { count }),
  board_sets: (count) => msg('sets.lostInRecovery', { count }),
  engine_games: (count) => msg('targets.lostInRecovery', { count }),
  settings: (count) => msg('recovery.lost.settings', { count }),
  ...Object.fromEntries(GAME_STORES.flatMap(({ salvage }) => Object.entries(salvage.describeLost))),
}
/** Their losses are counted in the tables that needed them. */
const SUPPORTING_TABLES = ['steps', ...GAME_STORES.flatMap(({ salvage }) => salvage.supportingTables)]

export function describeMissing(backup: Backup | undefined): Message {
  return sentences(msg('recovery.missing'), describeRestored(backup), describeTotalLoss(backup))
}

export function describeDamaged(backup: Backup | undefined, salvage: Salvage | undefined, folder: string): Message {
  return sentences(
    msg('recovery.damaged'),
    describeRestored(backup),
    salvage ? describeSalvage(backup, salvage) : sentences(msg('recovery.unreadable'), describeTotalLoss(backup)),
    msg('recovery.keptIn', { folder }),
  )
}

export function describeShowingBackup(backup: Backup): Message {
  return msg('recovery.showingBackup', timeOf(backup))
}

function describeRestored(backup: Backup | undefined): Message {
  return backup ? msg('recovery.restored', timeOf(backup)) : msg('recovery.noBackup')
}

function describeTotalLoss(backup: Backup | undefined): Message {
  return backup ? msg('recovery.lostSinceBackup') : msg('recovery.startedAfresh')
}

function describeSalvage(backup: Backup | undefined, { rescued, lost }: Salvage): Message {
  const tables = [...lost].filter(([table]) => !SUPPORTING_TABLES.includes(table))
  const describe = ([table, count = 0]: [string, number | undefined]): Message =>
    DESCRIBE_LOST[table]?.(count) ?? msg('recovery.lost.other', { count })
  const gone = tables.filter(([, count]) => count).map(describe)
  const doubtful = tables.filter(([, count]) => !count).map(describe)
  return sentences(
    ...rescued,
    tables.length === 0 && msg('recovery.allRead'),
    gone.length > 0 && msg('recovery.notRescued', { things: listOf('and', gone) }),
    doubtful.length > 0 && msg('recovery.perhapsNotRescued', { things: listOf('and', doubtful) }),
    tables.length > 0 && backup && msg('recovery.onlyNewerLost'),
  )
}

function timeOf({ madeAt }: Backup): { time: number } {
  return { time: madeAt.getTime() }
}
