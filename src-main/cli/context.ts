import { fileURLToPath } from 'node:url'
import type { Command } from 'commander'
import { createJobs, type Jobs } from '../jobs/jobs'
import { dataFolder } from '../store/data-folder'
import type { Store } from '../store/store'
import { interruption, stopGentlyOnInterrupt } from './interruption'
import { printNote } from './output'

/** A search's best result is worth waiting for, and a second Ctrl+C ends the wait. */
const SEARCH_GRACE_MS = 30_000

function dataDirOf(command: Command): string {
  return dataFolder(command.optsWithGlobals<{ dataDir?: string }>().dataDir)
}

/** Gives `use` a worker pool, all of whose jobs Ctrl+C cancels. */
export async function withJobs(command: Command, use: (jobs: Jobs) => Promise<void>, graceMs?: number): Promise<void> {
  stopGentlyOnInterrupt()
  const workerFile = fileURLToPath(new URL(/* @vite-ignore */ 'job-worker.js', import.meta.url))
  const jobs = createJobs(workerFile, dataDirOf(command), { signal: interruption, graceMs })
  try {
    await use(jobs)
  } finally {
    await jobs.close()
  }
}

/** Like `withJobs`, for jobs that have a best result so far to return. */
export function withSearches(command: Command, use: (jobs: Jobs) => Promise<void>): Promise<void> {
  return withJobs(command, use, SEARCH_GRACE_MS)
}

/** Gives `use` the store, which takes no more calls after Ctrl+C, and tells of any repair that it needed. */
export async function withStore(command: Command, use: (store: Store) => Promise<void>): Promise<void> {
  const { openLocalStore } = await import('../store/open')
  stopGentlyOnInterrupt()
  const { store, notices, close } = openLocalStore(dataDirOf(command), interruption)
  try {
    await use(store)
  } finally {
    close()
    notices.forEach(printNote)
  }
}
