/** Long work of which only the newest request for each purpose matters: starting one cancels the one before. */
export class LatestTask {
  private readonly running = new Map<string, AbortController>()

  async run<Result>(purpose: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    this.cancel(purpose)
    const controller = new AbortController()
    this.running.set(purpose, controller)
    try {
      return await work(controller.signal)
    } finally {
      if (this.running.get(purpose) === controller) this.running.delete(purpose)
    }
  }

  cancel(purpose: string): void {
    this.running.get(purpose)?.abort()
  }
}

/** Gives nothing for a cancelled job that failed, as one does that is too slow to stop and loses its worker. */
export async function unlessEndedByCancel<Result>(
  job: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  try {
    return await job
  } catch (error) {
    if (signal?.aborted) return undefined
    throw error
  }
}
