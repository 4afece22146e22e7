import type { GameSession } from './game-session.svelte'

export const PLAYBACK_SPEEDS = [0.5, 1, 2, 4, 16, 128, 1024]
const SECONDS_A_MOVE = { walking: 0.12, counted: 0.55 }
const FRAME_MS = 16

/** Plays the moves after the current position, one after another. Any other action on the session pauses it. */
export class Playback {
  playing = $state(false)
  speed = $state(1)
  /** Rises with each start and pause, so that an earlier run knows that it is over. */
  private run = 0

  constructor(private readonly session: GameSession) {}

  toggle(): void {
    if (this.playing) this.pause()
    else void this.play()
  }

  changeSpeed(by: 1 | -1): void {
    this.speed = PLAYBACK_SPEEDS[PLAYBACK_SPEEDS.indexOf(this.speed) + by] ?? this.speed
  }

  pause(): void {
    this.run++
    this.playing = false
  }

  async play(): Promise<void> {
    const { session } = this
    const run = ++this.run
    this.playing = true
    try {
      if (session.state.ply === session.state.length) await session.seek(0)
      for (let { version } = session.state; run === this.run && session.state.version === version; version++) {
        if (session.state.ply === session.state.length) break
        await this.advance()
      }
    } finally {
      if (run === this.run) this.playing = false
    }
  }

  private async advance(): Promise<void> {
    const { session } = this
    const { ply, length, effort } = session.state
    // Where not every move counts, most are steps of a walk, which play faster.
    const walking = effort < ply || ply === 0
    const interval = (1000 * SECONDS_A_MOVE[walking ? 'walking' : 'counted']) / this.speed
    const stride = Math.floor(FRAME_MS / interval)
    // The last move is made by Redo, not by a seek, so that reaching the end counts as finishing.
    if (stride > 1 && ply + 1 < length) await session.seek(Math.min(ply + stride, length - 1))
    else await session.redo('move', true)
    await sleep(Math.max(interval, FRAME_MS))
    while (session.animating && this.speed <= 1) await sleep(FRAME_MS)
  }
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms))
}
