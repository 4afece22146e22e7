import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { JobControl } from '../../src-main/jobs/control'
import type { Jobs } from '../../src-main/jobs/jobs'
import { TASKS, type TaskOutput, type TaskProgress } from '../../src-main/jobs/registry'

/** Runs tasks on the calling thread, for tests. */
export function inlineJobs(): Jobs {
  return {
    async run(task, input, { signal, onProgress } = {}) {
      const run = (await TASKS[task]()) as (input: unknown, control: JobControl<TaskProgress<typeof task>>) => unknown
      return (await run(input, {
        cancelled: () => signal?.aborted ?? false,
        report: (progress) => onProgress?.(progress),
        cacheDir: join(tmpdir(), 'quadrille-test-cache'),
      })) as TaskOutput<typeof task>
    },
    close: async () => {},
  }
}
