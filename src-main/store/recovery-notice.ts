import { listOf, msg, sentences, type Message } from '@shared/messages'
import type { Backup } from './backups'
import type { Salvage } from './salvage/salvage'

const NOUNS = {
  solutions: 'solutions',
  snapshots: 'snapshots',
  levels: 'levels',
  packs: 'packs',
  plays: 'plays',
  scores: 'scores',
  skins: 'skins',
  settings: 'settings',
} as const
/** Their losses count among the solutions and games that needed them. */
const SUPPORTING_TABLES = ['rooms', 'steps']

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

export function describeStandIn(backup: Backup): Message {
  return msg('recovery.showingBackup', timeOf(backup))
}

function describeRestored(backup: Backup | undefined): Message {
  return backup ? msg('recovery.restored', timeOf(backup)) : msg('recovery.noBackup')
}

function describeTotalLoss(backup: Backup | undefined): Message {
  return backup ? msg('recovery.lostSinceBackup') : msg('recovery.startedAfresh')
}

function describeSalvage(backup: Backup | undefined, { solutions, lost }: Salvage): Message {
  const tables = [...lost].filter(([table]) => !SUPPORTING_TABLES.includes(table))
  const describe = ([table, count = 0]: [string, number | undefined]): Message =>
    msg(`recovery.lost.${NOUNS[table as keyof typeof NOUNS] ?? 'other'}`, { count })
  const gone = tables.filter(([, count]) => count).map(describe)
  const doubtful = tables.filter(([, count]) => !count).map(describe)
  return sentences(
    solutions > 0 && msg('recovery.solutionsRescued', { count: solutions }),
    tables.length === 0 && msg('recovery.allRead'),
    gone.length > 0 && msg('recovery.notRescued', { things: listOf('and', gone) }),
    doubtful.length > 0 && msg('recovery.perhapsNotRescued', { things: listOf('and', doubtful) }),
    tables.length > 0 && backup && msg('recovery.onlyNewerLost'),
  )
}

function timeOf({ madeAt }: Backup): { time: number } {
  return { time: madeAt.getTime() }
}
