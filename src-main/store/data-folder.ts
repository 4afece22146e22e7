import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'

/** Where the app and the command line keep everything: `override`, or the system's usual place for a user's data. */
export function dataFolder(override?: string): string {
  if (override === '') throw new InputError(msg('disk.dataFolderUnnamed'))
  if (override) return resolve(override)
  switch (process.platform) {
    case 'win32':
      return join(process.env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Quadrille')
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'Quadrille')
    default:
      return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'quadrille')
  }
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'quadrille.db')
}

/** Where damaged databases are set aside. */
export function damagedFolder(dataDir: string): string {
  return join(dataDir, 'damaged')
}

export function recoveryLockFile(dataDir: string): string {
  return join(dataDir, 'recovery.lock')
}
