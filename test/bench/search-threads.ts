import { once } from 'node:events'
import { parentPort, Worker, workerData } from 'node:worker_threads'

/** Two workers that run a benchmark's own file, which answers their orders through `answerOrders`. */
export class SearchThreads<Order> {
  private readonly workers: Worker[]

  constructor(file: string) {
    const options = { workerData: { countsComputingTime: process.argv.includes('--cpu') } }
    this.workers = [0, 1].map(() => new Worker(file, options))
  }

  /** One order for each thread that is to work. */
  run(orders: Order[]): Promise<number[]> {
    return Promise.all(
      orders.map(async (order, thread) => {
        this.workers[thread].postMessage(order)
        return (await once(this.workers[thread], 'message'))[0] as number
      }),
    )
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()))
  }
}

export function answerOrders<Order>(work: (order: Order) => number): void {
  parentPort!.on('message', (order: Order) => parentPort!.postMessage(work(order)))
}

/** In seconds. With `--cpu`, only the time that this worker spends computing counts. */
export function threadClock(): number {
  if (!workerData.countsComputingTime) return performance.now() / 1000
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1e6
}
