import type { AppEvents, AppRequests } from './app'
import type { CoachEvents, CoachRequests } from './coach'
import type { EditorEvents, EditorRequests } from '../games/sokoban/ipc/editor'
import type { LibraryEvents, LibraryRequests } from '../games/sokoban/ipc/library'
import type { PlayEvents, PlayRequests } from './session'
import type { SokobanEvents, SokobanRequests } from '../games/sokoban/ipc/play'
import type { SolverEvents, SolverRequests } from '../games/sokoban/ipc/solver'
import type { SystemEvents, SystemRequests } from './backups'

/** Everything the window may ask of the main process. Each request takes at most one argument. */
export type Requests = AppRequests &
  CoachRequests &
  EditorRequests &
  LibraryRequests &
  PlayRequests &
  SokobanRequests &
  SolverRequests &
  SystemRequests

/** Everything the main process tells the window unasked, with its payload. */
export type Events = AppEvents &
  CoachEvents &
  EditorEvents &
  LibraryEvents &
  PlayEvents &
  SokobanEvents &
  SolverEvents &
  SystemEvents

export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: string }

/** What the preload puts on `window.quadrille`. */
export interface Bridge {
  requests: Record<keyof Requests, (input?: unknown) => Promise<Reply<unknown>>>
  /** Where a dropped file is on disk; empty if it is not. */
  pathOfFile(file: File): string
  /** Returns a function that unsubscribes. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void
}
