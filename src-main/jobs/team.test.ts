import { once } from 'node:events'
import { expect, test } from 'vitest'
import { inlineJobs } from '../../test/support/inline-jobs'
import { runAnalysis } from './analysis'
import type { Jobs } from './jobs'
import type { ThreadShare } from './search'

const LIMITS = { seconds: 0.01, threads: 3 }
const questionFor = (strength?: number) => ({
  ...{ game: 'atoms', id: '5x5p2', setup: {}, moves: [] },
  request: { goal: 'win', strength },
})

/** Runs thread 0, and leaves each other thread to `help`. */
function jobsWith(help: (signal: AbortSignal) => Promise<unknown>) {
  const shares: ThreadShare[] = []
  const wereClear: boolean[] = []
  const run = (task, input, options) => {
    shares.push(input.share)
    if (input.share.thread > 0) return help(options.signal)
    wereClear.push(input.share.teamMemory?.every((word) => word === 0))
    return inlineJobs().run(task, input, options)
  }
  return { jobs: { run } as Jobs, shares, wereClear }
}

const untilStopped = (signal: AbortSignal) =>
  once(signal, 'abort').then(() => ({ verdict: 'unknown', line: [], proven: false }))

test("helpers share the leader's memory and stop with it, and the next search gets that memory cleared", async () => {
  const { jobs, shares, wereClear } = jobsWith(untilStopped)
  await runAnalysis(jobs, questionFor(), LIMITS)
  shares[0].teamMemory![5] = 1
  expect((await runAnalysis(jobs, questionFor(), LIMITS)).line).toHaveLength(1)
  expect(new Set(shares.map(({ teamMemory }) => teamMemory!.buffer)).size).toBe(1)
  expect(wereClear).toEqual([true, true])
})

test('a helper that loses its worker costs no answer, and its memory is not used again', async () => {
  const { jobs, shares } = jobsWith((signal) => untilStopped(signal).then(() => Promise.reject(new Error('ended'))))
  for (let search = 0; search < 2; search++)
    expect((await runAnalysis(jobs, questionFor(), LIMITS)).line).toHaveLength(1)
  expect(new Set(shares.map(({ teamMemory }) => teamMemory!.buffer)).size).toBe(2)
})

test('an opponent on the ladder searches alone', async () => {
  const { jobs, shares } = jobsWith(untilStopped)
  await runAnalysis(jobs, questionFor(4), LIMITS)
  expect(shares).toEqual([expect.not.objectContaining({ teamMemory: expect.anything() })])
})
