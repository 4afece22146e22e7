// The names of the automatic backups.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

export interface Backup {
  file: string
  madeAt: Date
  /** Made before a migration, and never thinned out. */
  permanent: boolean
}

export const BACKUP_EXTENSION = 'quadrille-backup'

const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z(-format-\d+)?\.quadrille-backup$/

export function backupFolder(dataDir: string): string {
  return join(dataDir, 'backups')
}

/** A time as part of a file's name, on any system. */
export function stampOf(time: Date): string {
  return time.toISOString().replaceAll(':', '')
}

/** Newest first. */
export function listBackups(dataDir: string): Backup[] {
  const folder = backupFolder(dataDir)
  const names = existsSync(folder) ? readdirSync(folder).sort().reverse() : []
  return names.flatMap((name) => {
    const [, day, hours, minutes, seconds, format] = NAME.exec(name) ?? []
    const madeAt = new Date(`${day}T${hours}:${minutes}:${seconds}Z`)
    return day ? [{ file: join(folder, name), madeAt, permanent: format !== undefined }] : []
  })
}
