import type { ElectronApplication } from 'playwright-core'

/** The longest that the main process may go without answering, in milliseconds. */
export const STALL_LIMIT_MS = 100

/**
 * Runs `work`, and gives the longest time in milliseconds for which the main process's event loop did not turn. With
 * `--cpu`, for a busy machine, only the time that the thread spent computing counts.
 */
export async function longestStallDuring(app: ElectronApplication, work: () => Promise<unknown>): Promise<number> {
  const monitor = await app.evaluateHandle((_, cpuOnly) => {
    const cpuTime = ({ user, system } = process.threadCpuUsage()): number => (user + system) / 1000
    const clock = (): number => (cpuOnly ? cpuTime() : performance.now())
    let [lastTick, longest] = [clock(), 0]
    const tick = (): void => {
      const now = clock()
      longest = Math.max(longest, now - lastTick)
      lastTick = now
    }
    const timer = setInterval(tick, 1)
    return {
      stop(): number {
        clearInterval(timer)
        tick()
        return longest
      },
    }
  }, process.argv.includes('--cpu'))
  await work()
  return monitor.evaluate((running) => running.stop())
}
