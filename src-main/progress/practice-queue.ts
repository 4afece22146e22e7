import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import type { PracticeOverview, Schedule } from '@shared/practice'
import type { Mistake } from '../coach/review/mistake'
import type { Jobs } from '../jobs/jobs'
import type { UnsavedWork } from '../session/unsaved-work'
import type { StoredExercise } from '../store/repositories/exercises'
import type { Store } from '../store/store'
import { firstSchedule, nextSchedule } from './schedule'

export interface QueuedMistake {
  key: string
  mistake: Mistake
  schedule: Schedule
}

export interface QueueHost {
  store: Store
  jobs: Jobs
  unsaved: UnsavedWork
  /** Called after new mistakes are stored. */
  added(): void
  /** The write is kept, and tried again. */
  failed(error: unknown): void
}

/** The stored mistakes, one for each position, and when each is due. */
export class PracticeQueue {
  constructor(
    private readonly host: QueueHost,
    private readonly now: () => number = Date.now,
  ) {}

  add(mistakes: Mistake[]): void {
    if (mistakes.length === 0) return
    const { store, jobs, added } = this.host
    const schedule = firstSchedule(this.now())
    this.write(async () => {
      const exercises: StoredExercise[] = []
      for (const { position, ...finding } of mistakes) {
        exercises.push({ key: await jobs.run('positionKey', position), position, finding, schedule })
      }
      await store.exercises.add(exercises)
      added()
    })
  }

  overview(): Promise<PracticeOverview> {
    return this.host.store.exercises.overview(this.now())
  }

  async get(key: string): Promise<QueuedMistake> {
    const stored = await this.host.store.exercises.get(key)
    if (!stored) throw new InputError(msg('practice.gone'))
    return { key, mistake: { ...stored.finding, position: stored.position } as Mistake, schedule: stored.schedule }
  }

  recordAnswer({ key, schedule }: QueuedMistake, wasRight: boolean): Schedule {
    const now = this.now()
    const next = nextSchedule(schedule, wasRight, now)
    this.write(() => this.host.store.exercises.reschedule(key, next, now), `exercise ${key}`)
    return next
  }

  remove(key: string): Promise<void> {
    return this.host.store.exercises.remove(key)
  }

  private write(write: () => Promise<void>, key?: string): void {
    this.host.unsaved.add({ kind: 'practice', key, write, onFailure: this.host.failed })
  }
}
