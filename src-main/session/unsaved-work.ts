import type { Label } from '@shared/messages'

export const RETRY_MS = 5000

export type WorkKind = 'setting' | 'practice' | 'game' | 'score' | 'solution'

export interface Write {
  kind: WorkKind
  /** A later write with the same key takes this one's place. */
  key?: string
  write(): Promise<unknown>
  /** Called for the first failure only. */
  onFailure?(error: unknown): void
  /** For saving the work on another disk: the button that offers to, and a file. Several texts share one file. */
  asFile?(): { button: Label; name: Label; text: string }
}

/** Writes that must not be lost. One that fails is held in memory and tried again. */
export class UnsavedWork {
  /** Each with its attempt under way, if there is one. */
  private readonly attempts = new Map<Write, Promise<void> | undefined>()
  private timer?: NodeJS.Timeout

  get writes(): Write[] {
    return [...this.attempts.keys()]
  }

  add(write: Write): void {
    for (const earlier of this.writes) if (write.key && earlier.key === write.key) this.attempts.delete(earlier)
    this.attempts.set(write, this.attempt(write, write.onFailure))
  }

  /** Tries every write now, and waits for all of them to succeed or fail. */
  async flush(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const [write, attempt] of this.attempts) this.attempts.set(write, attempt ?? this.attempt(write))
    await Promise.all(this.attempts.values())
  }

  private attempt(write: Write, onFailure?: Write['onFailure']): Promise<void> {
    return write.write().then(
      () => void this.attempts.delete(write),
      (error: unknown) => {
        if (this.attempts.has(write)) this.attempts.set(write, undefined)
        this.timer ??= setTimeout(() => void this.flush(), RETRY_MS).unref()
        onFailure?.(error)
      },
    )
  }
}
