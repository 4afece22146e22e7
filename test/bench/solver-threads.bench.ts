// Needs ../shared/data. Flags: --seconds S for each level, --set NAME, and --cpu to time the thread that wins by its own
// computing time, on a busy machine.
import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { solve } from '../../src-main/games/sokoban/search/solver/solve'
import { sharesOf, type ThreadShare } from '../../src-main/jobs/search'
import { DATA, hasSamplePacks, sampleLevels } from '../support/sample-packs'
import { report } from './report'

interface Order {
  rows: string[]
  share: ThreadShare
  /** Set to 1 by the first thread to finish. */
  isOver: Int32Array
}

function threadClock(): number {
  if (!workerData.countsComputingTime) return performance.now() / 1000
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1e6
}

/** The seconds taken, or all that were allowed if this thread found no solution. */
function work({ rows, share, isOver }: Order): number {
  const started = threadClock()
  const shouldStop = (): boolean => Atomics.load(isOver, 0) === 1 || threadClock() - started > share.seconds
  if (solve(positionOfRows(rows), { ...share, shouldStop, progress: () => {} }).outcome !== 'solved')
    return share.seconds
  Atomics.store(isOver, 0, 1)
  return threadClock() - started
}

async function compare(): Promise<void> {
  const { values } = parseArgs({
    options: { seconds: { type: 'string', default: '10' }, set: { type: 'string', default: 'xsokoban' } },
    strict: false,
  })
  const options = { workerData: { countsComputingTime: process.argv.includes('--cpu') } }
  const workers = [0, 1].map(() => new Worker(import.meta.filename, options))
  const totals = [0, 0]
  for (const { rows } of sampleLevels(`sokoban/${values.set}.xsb`)) {
    for (const threads of [1, 2]) {
      const isOver = new Int32Array(new SharedArrayBuffer(4))
      const answers = sharesOf({ seconds: Number(values.seconds), threads }).map(async (share) => {
        workers[share.thread].postMessage({ rows, share, isOver } satisfies Order)
        return (await once(workers[share.thread], 'message'))[0] as number
      })
      totals[threads - 1] += Math.min(...(await Promise.all(answers)))
    }
  }
  await Promise.all(workers.map((worker) => worker.terminate()))
  report({ name: `${values.set} on one thread`, value: totals[0], unit: 's' })
  report({ name: `${values.set} on two threads, as a share of that`, value: totals[1] / totals[0], atMost: 0.65 })
}

if (!isMainThread) parentPort!.on('message', (order: Order) => parentPort!.postMessage(work(order)))
else if (hasSamplePacks) await compare()
else console.log(`Skipped: there is no ${DATA}.`)
