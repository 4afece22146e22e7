import { counted } from '@shared/count'
import type { Backup } from './backups'
import type { Salvage } from './salvage/salvage'

/** What a table's rows are to the player. */
const NOUNS: Record<string, [one: string, many: string]> = {
  solutions: ['solution', 'solutions'],
  snapshots: ['snapshot', 'snapshots'],
  levels: ['level', 'levels'],
  packs: ['pack title', 'pack titles'],
  plays: ['game in progress', 'games in progress'],
  scores: ['score', 'scores'],
  skins: ['skin', 'skins'],
  settings: ['setting', 'settings'],
}
/** Their losses count among the solutions and games that needed them. */
const SUPPORTING_TABLES = ['rooms', 'steps']

export function describeMissing(backup: Backup | undefined): string {
  return `Your saved data was missing. ${describeRestored(backup)} ${describeTotalLoss(backup)}`
}

export function describeDamaged(backup: Backup | undefined, salvage: Salvage | undefined, folder: string): string {
  return [
    'Your saved data was damaged.',
    describeRestored(backup),
    ...(salvage
      ? describeSalvage(backup, salvage)
      : ['Nothing could be read from the damaged file.', describeTotalLoss(backup)]),
    `The damaged file is kept in ${folder}.`,
  ].join(' ')
}

export function describeStandIn(backup: Backup): string {
  return `Your saved data is damaged, and cannot be repaired yet. Until then you see the backup of ${dateOf(backup)}.`
}

function describeRestored(backup: Backup | undefined): string {
  return backup ? `The backup of ${dateOf(backup)} has been restored.` : 'There was no good backup to restore.'
}

function describeTotalLoss(backup: Backup | undefined): string {
  return backup ? 'Anything saved after that backup is lost.' : 'Quadrille has started afresh.'
}

function describeSalvage(backup: Backup | undefined, { solutions, lost }: Salvage): string[] {
  const rescued = solutions === 1 ? 'One newer solution was rescued.' : `${solutions} newer solutions were rescued.`
  const tables = [...lost].filter(([table]) => !SUPPORTING_TABLES.includes(table))
  const nounsOf = (table: string): [string, string] => NOUNS[table] ?? ['other record', 'other records']
  const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(new Set(items))
  const gone = list(tables.flatMap(([table, count]) => (count ? [counted(count, ...nounsOf(table))] : [])))
  const doubtful = list(tables.flatMap(([table, count]) => (count ? [] : [nounsOf(table)[1]])))
  return [
    solutions > 0 && rescued,
    tables.length === 0 && 'Everything in the damaged file could be read.',
    gone && `Not rescued from the damaged file: ${gone}.`,
    doubtful && `Perhaps not all rescued: ${doubtful}.`,
    tables.length > 0 && backup && 'Of these, only what was saved after the backup is lost.',
  ].filter((sentence) => typeof sentence === 'string' && sentence !== '') as string[]
}

function dateOf({ madeAt }: Backup): string {
  return madeAt.toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' })
}
