import type { Message } from '@shared/messages'

/** What the app's main thread asks of the thread that owns the database. */
export type ToWorker =
  | { kind: 'call'; id: number; repository: string; method: string; args: unknown[] }
  | { kind: 'open' | 'close'; id: number }

export type FromWorker =
  | { kind: 'result'; id: number; value: unknown }
  /** An `InputError`'s reason travels apart, because cloning an error drops it. */
  | { kind: 'failure'; id: number; error: Error; reason?: Message }
  | { kind: 'notice'; text: string }
