import { setImmediate } from 'node:timers/promises'

/** How long work runs before it lets the thread do something else. */
const SLICE_MS = 8

/** Runs `work` to its end, and lets the event loop turn every few milliseconds, at points where it yields. */
export async function forEachWithPauses<Item>(work: Iterable<Item>, visit?: (item: Item) => void): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS
  for (const item of work) {
    visit?.(item)
    if (performance.now() < sliceEnd) continue
    await setImmediate()
    sliceEnd = performance.now() + SLICE_MS
  }
}
