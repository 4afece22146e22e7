const RADIANS_A_MS = (2 * Math.PI) / 6000
const SLOWING_MS = 900

/** The electrons circle during a move and then slow to a stop, so that a board that waits is not drawn at all. */
export class Orbit {
  angle = 0
  private lastTime = 0
  private stopsAt = 0

  /** Brings `angle` up to `now`, in milliseconds, and says whether it is still changing. */
  advance(now: number, inMove: boolean): boolean {
    const speed = Math.max(0, this.stopsAt - now) / SLOWING_MS
    this.angle += RADIANS_A_MS * speed * (now - this.lastTime)
    this.lastTime = now
    if (inMove) this.stopsAt = now + SLOWING_MS
    return now < this.stopsAt
  }
}
