import type { MergeSummary } from '../merge-summary'

export interface DataFolderInfo {
  path: string
  /** When the newest automatic backup was made, in milliseconds since 1970. */
  backedUpAt: number | undefined
}

export interface SystemRequests {
  /** The paths that the app was asked to open since the last call. Call it at the start, and on `filesOpened`. */
  takeOpenedFiles(): string[]
  takeNotices(): string[]
  dataFolderInfo(): DataFolderInfo
  showDataFolder(): void
  /** Asks where, and gives the file's path unless the player cancelled. */
  backUpToFile(): string | undefined
  /** Asks which, and gives what was added unless the player cancelled. */
  mergeFromFile(): MergeSummary | undefined
}

export interface SystemEvents {
  filesOpened: undefined
  noticesWaiting: undefined
  /** A merge, here or on the command line, has changed the store: whatever was read from it is out of date. */
  merged: undefined
}
