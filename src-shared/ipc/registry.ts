import { SOKOBAN_REQUESTS, type SokobanEvents } from '../games/sokoban/ipc'
import type { Message } from '../messages'
import { analysis, type AnalysisEvents } from './analysis'
import { app, type AppEvents } from './app'
import { backups, type BackupEvents } from './backups'
import { coach, type CoachEvents } from './coach'
import { course, type CourseEvents } from './course'
import { daily } from './daily'
import { games, scores, type GameEvents } from './games'
import { lessons } from './lessons'
import { practice, type PracticeEvents } from './practice'
import { puzzles } from './puzzles'
import { review, type ReviewEvents } from './review'
import { session, type SessionEvents } from './session'
import { boardSets, targets } from './targets'

/** Everything that the window may ask of the main process, by subject. The window imports only the type. */
export const REQUESTS = {
  analysis,
  app,
  backups,
  session,
  games,
  scores,
  targets,
  boardSets,
  coach,
  review,
  practice,
  course,
  puzzles,
  daily,
  lessons,
  ...SOKOBAN_REQUESTS,
}
export type Requests = typeof REQUESTS

/** Everything that the main process tells the window unasked, with its payload. */
export type Events = AnalysisEvents &
  AppEvents &
  BackupEvents &
  SessionEvents &
  GameEvents &
  CoachEvents &
  ReviewEvents &
  PracticeEvents &
  CourseEvents &
  SokobanEvents

/** Every failure of a request comes back this way. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; reason: Message }

/** What the preload puts on `window.quadrille`. */
export interface Bridge {
  /** By `subject.name`. */
  requests: Record<string, (input?: unknown) => Promise<Reply<unknown>>>
  /** Where a dropped file is on disk; empty if it is not. */
  pathOfFile(file: File): string
  /** Returns a function that unsubscribes. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void
}
