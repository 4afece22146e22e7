import { setTimeout as sleep } from 'node:timers/promises'
import type { Jobs } from './jobs'

/** A hint or a search is often several jobs in a row, so background work waits this long after the last. */
const QUIET_MS = 400

/** Work that nobody is waiting for. It has workers of its own, so that it never takes one that a hint would find ready. */
export class BackgroundJobs {
  /** For all other work. Starting a job here cancels the one in the background. */
  readonly foreground: Jobs
  private running = 0
  private lastEnd = -Infinity
  private turn = new AbortController()

  constructor(
    foreground: Jobs,
    private readonly workers: Jobs,
    private readonly quietMs = QUIET_MS,
  ) {
    this.foreground = {
      run: (task, input, options) => {
        this.running++
        this.turn.abort()
        return foreground.run(task, input, options).finally(() => {
          this.running--
          this.lastEnd = performance.now()
        })
      },
      close: async () => void (await Promise.all([foreground.close(), workers.close()])),
    }
  }

  /** Waits until nothing else runs, and calls `work`. Its signal aborts with `cancel`, or as soon as another job starts. */
  async whenIdle<Result>(
    cancel: AbortSignal,
    work: (jobs: Jobs, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    while (this.running > 0 || performance.now() < this.lastEnd + this.quietMs)
      await sleep(this.quietMs, undefined, { signal: cancel, ref: false })
    cancel.throwIfAborted()
    this.turn = new AbortController()
    return work(this.workers, AbortSignal.any([cancel, this.turn.signal]))
  }
}
