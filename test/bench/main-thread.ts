import type { ElectronApplication } from 'playwright-core'

/** The longest that the main process may go without answering, in milliseconds. */
export const STALL_LIMIT_MS = 100

/** Runs `work`, and gives the longest time in milliseconds for which the main process's event loop did not turn. */
export async function longestStallDuring(app: ElectronApplication, work: () => Promise<unknown>): Promise<number> {
  const monitor = await app.evaluateHandle(() => {
    let [lastTick, longest] = [performance.now(), 0]
    const tick = (): void => {
      const now = performance.now()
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
  })
  await work()
  return monitor.evaluate((running) => running.stop())
}
