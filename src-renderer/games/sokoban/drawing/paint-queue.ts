/** What thumbnails may take of each frame, so that a list of them scrolls smoothly. */
const FRAME_BUDGET_MS = 5

const waiting = new Set<() => void>()
let spent = 0
let frame: number | undefined

/** Paints now, or in a later frame if this one's time is used up. Returns a function that cancels it. */
export function paintSoon(paint: () => void): () => void {
  waiting.add(paint)
  paintWhileTimeLasts()
  return () => waiting.delete(paint)
}

function paintWhileTimeLasts(): void {
  for (const paint of waiting) {
    frame ??= requestAnimationFrame(beginFrame)
    if (spent >= FRAME_BUDGET_MS) return
    const began = performance.now()
    waiting.delete(paint)
    paint()
    spent += performance.now() - began
  }
}

function beginFrame(): void {
  frame = undefined
  spent = 0
  paintWhileTimeLasts()
}
