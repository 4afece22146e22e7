import { isInputError } from '@shared/errors'
import type { Message } from '@shared/messages'
import type { JobControl, JobMessage } from './control'
import { TASKS, type TaskName } from './registry'

/** An `InputError` travels as a value, because a thrown error loses its class between threads. */
export type JobReply = { output: unknown } | { refusal: Message }

export default async function runJob({ task, input, cancelFlag, port, cacheDir }: JobMessage): Promise<JobReply> {
  const run = (await TASKS[task as TaskName]()) as (input: unknown, control: JobControl<unknown>) => unknown
  try {
    const output = await run(input, {
      cancelled: () => Atomics.load(cancelFlag, 0) !== 0,
      report: (progress) => port.postMessage(progress),
      cacheDir,
    })
    return { output }
  } catch (error) {
    if (isInputError(error)) return { refusal: error.reason }
    throw error
  }
}
