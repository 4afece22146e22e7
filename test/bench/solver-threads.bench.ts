// Needs ../shared/data. Flags: --seconds S for each level, --sets a,b, and --cpu to time the thread that wins by its own
// computing time, on a busy machine.
import { parseArgs } from 'node:util'
import { isMainThread } from 'node:worker_threads'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { solve } from '../../src-main/games/sokoban/search/solver/solve'
import { sharesOf, type ThreadShare } from '../../src-main/jobs/search'
import { DATA, hasSamplePacks, sampleLevels } from '../support/sample-packs'
import { report } from './report'
import { answerOrders, SearchThreads, threadClock } from './search-threads'

/** A level that takes less, in both runs together, shows only how long the tables take to build. */
const LEAST_SECONDS = 0.2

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
    options: { seconds: { type: 'string', default: '10' }, sets: { type: 'string', default: 'xsokoban,mixed' } },
    strict: false,
  })
  const seconds = Number(values.seconds)
  const workers = new SearchThreads<Order>(import.meta.filename)
  async function secondsFor(rows: string[], threads: number): Promise<number> {
    const isOver = new Int32Array(new SharedArrayBuffer(4))
    return Math.min(...(await workers.run(sharesOf({ seconds, threads }).map((share) => ({ rows, share, isOver })))))
  }

  const times: { one: number; two: number }[] = []
  for (const set of String(values.sets).split(',')) {
    for (const { rows } of sampleLevels(`sokoban/${set}.xsb`)) {
      times.push({ one: await secondsFor(rows, 1), two: await secondsFor(rows, 2) })
    }
  }
  await workers.close()

  const solved = times.filter(({ one, two }) => Math.min(one, two) < seconds)
  const total = (key: 'one' | 'two'): number => solved.reduce((sum, time) => sum + time[key], 0)
  report({
    name: `two threads' share of one's ${total('one').toFixed(1)} s in all`,
    value: total('two') / total('one'),
  })
  // The total is decided by luck on a few hard levels, so the floor is on a mean that weighs them all alike.
  const timed = solved.filter(({ one, two }) => one + two > LEAST_SECONDS)
  const logs = timed.reduce((sum, { one, two }) => sum + Math.log(two / one), 0)
  const name = `its geometric mean over ${timed.length} levels`
  report({ name, value: Math.exp(logs / timed.length), atMost: 0.65 })
}

if (!isMainThread) answerOrders(work)
else if (hasSamplePacks) await compare()
else console.log(`Skipped: there is no ${DATA}.`)
