import type { Message } from '../messages'
import { request } from './request'

export interface DataFolderInfo {
  path: string
  /** When the newest automatic backup was made, in milliseconds since 1970. */
  backedUpAt: number | undefined
}

export const backups = {
  folderInfo: request().answers<DataFolderInfo>(),
  showFolder: request(),
  /** Asks where, and gives the file's path unless the player cancelled. */
  backUp: request().answers<string | undefined>(),
  /** Asks which, and says what was added unless the player cancelled. */
  merge: request().answers<Message | undefined>(),
}

export interface BackupEvents {
  /** A merge, here or on the command line, has changed the store: whatever was read from it is out of date. */
  merged: undefined
}
