// How much sooner two threads reach a depth in a duel than one. It counts nodes, so a busy machine matters little.
import { once } from 'node:events'
import { isMainThread, parentPort, Worker } from 'node:worker_threads'
import { bestChoice } from '../../src-main/games/atoms/choices'
import { applyMoves, type AtomsState, startState } from '../../src-main/games/atoms/rules'
import { Random } from '../../src-main/games/lib/random'
import { computer } from '../support/atoms-match'
import { endlessSearch } from '../support/searches'
import { report } from './report'

const POSITIONS = 16
const DEPTH = 9
const TABLE_BYTES = 2 ** 24
/** How many nodes one thread may be ahead of the other, which keeps them at one pace even on a single core. */
const MAX_LEAD = 512
const FINISHED = 2

interface Task {
  state: AtomsState
  teamMemory: Int32Array
  /** Each thread's nodes, then whether the search has `FINISHED`. */
  counts: Int32Array
}

function searchOn(thread: number, threads: number, { state, teamMemory, counts }: Task): number {
  const shouldStop = (): boolean => Atomics.load(counts, FINISHED) === 1
  function progress(nodes: number): void {
    Atomics.store(counts, thread, nodes)
    Atomics.notify(counts, thread)
    for (let other; threads > 1 && nodes > (other = Atomics.load(counts, 1 - thread)) + MAX_LEAD && !shouldStop();) {
      Atomics.wait(counts, 1 - thread, other, 10)
    }
  }
  const search = endlessSearch({ thread, threads, teamMemory, shouldStop, progress })
  bestChoice(state, { depth: thread === 0 ? DEPTH : 2 * DEPTH, noise: 0 }, search)
  Atomics.store(counts, FINISHED, 1)
  return counts[thread]
}

async function measure(): Promise<void> {
  const helper = new Worker(import.meta.filename)
  const shared = (bytes: number): Int32Array => new Int32Array(new SharedArrayBuffer(bytes))
  let [alone, together] = [0, 0]
  for (let position = 0; position < POSITIONS; position++) {
    const random = new Random(`threads ${position}`)
    let state = startState('8x8p2', {})
    while (state.movesMade < 20 + 4 * position) state = applyMoves(state, [computer(3, Infinity)(state, random)])
    const newTask = (): Task => ({ state, teamMemory: shared(TABLE_BYTES), counts: shared(12) })
    alone += searchOn(0, 1, newTask())
    const task = newTask()
    helper.postMessage(task)
    together += searchOn(0, 2, task)
    await once(helper, 'message')
  }
  await helper.terminate()
  report({ name: `nodes to depth ${DEPTH} on one thread`, value: alone / POSITIONS })
  report({ name: 'nodes on each of two threads, as a share of that', value: together / alone, atMost: 0.8 })
}

if (isMainThread) await measure()
else parentPort!.on('message', (task: Task) => parentPort!.postMessage(searchOn(1, 2, task)))
