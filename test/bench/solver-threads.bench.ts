// Needs ../shared/data. Flags: --seconds S for each level, --set NAME, and --cpu to time the thread that wins by its own
// computing time, on a busy machine.
import { parseArgs } from 'node:util'
import { isMainThread } from 'node:worker_threads'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { solve } from '../../src-main/games/sokoban/search/solver/solve'
import { sharesOf, type ThreadShare } from '../../src-main/jobs/search'
import { DATA, hasSamplePacks, sampleLevels } from '../support/sample-packs'
import { report } from './report'
import { answerOrders, SearchThreads, threadClock } from './search-threads'

interface Order {
  rows: string[]
  share: ThreadShare
  /** Set to 1 by the first thread to finish. */
  isOver: Int32Array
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
  const workers = new SearchThreads<Order>(import.meta.filename)
  const totals = [0, 0]
  for (const { rows } of sampleLevels(`sokoban/${values.set}.xsb`)) {
    for (const threads of [1, 2]) {
      const isOver = new Int32Array(new SharedArrayBuffer(4))
      const shares = sharesOf({ seconds: Number(values.seconds), threads })
      totals[threads - 1] += Math.min(...(await workers.run(shares.map((share) => ({ rows, share, isOver })))))
    }
  }
  await workers.close()
  report({ name: `${values.set} on one thread`, value: totals[0], unit: 's' })
  report({ name: `${values.set} on two threads, as a share of that`, value: totals[1] / totals[0], atMost: 0.65 })
}

if (!isMainThread) answerOrders(work)
else if (hasSamplePacks) await compare()
else console.log(`Skipped: there is no ${DATA}.`)
