import type { Grid, Phase } from '@shared/game'
import type { PlayChange } from '@shared/play'
import { motionFactor } from '../state/preferences.svelte'

/** What to draw: `grid` as it stands before `phase`, whose pieces are `progress` of their way. */
export interface Frame {
  /** Its cells change in place; it is a new object only for a new play. */
  grid: Grid
  phase?: Phase
  /** From 0 to 1, not eased. */
  progress: number
  /** In an undo. The phase is already reversed, so `from` is still where the pieces start. */
  backwards: boolean
}

type Animation = Pick<PlayChange, 'cause' | 'phases' | 'changed' | 'values'>

/** How a game animates. */
export interface Pacing {
  /** Milliseconds at normal speed. Asked on every frame, so a change applies at once. */
  duration(phase: Phase, run: { backwards: boolean; phases: number }): number
  /** As each phase starts, for its sound. */
  onPhase?(phase: Phase, backwards: boolean): void
}

/** The first frame already shows some movement, so that a key press is answered at once. */
const HEAD_START_MS = 12

/** Plays a change's phases on a grid. A new change first finishes the last. */
export class Animator {
  frame: Frame
  pacing: Pacing = { duration: () => 120 }
  private phases: Phase[] = []
  private index = 0
  private progress = 0
  private backwards = false
  private lastTime = 0
  private request = 0
  private onDone?: () => void

  constructor(private grid: Grid) {
    this.frame = $state.raw({ grid, progress: 0, backwards: false })
  }

  play(change: Animation, onDone: () => void): void {
    this.finish()
    this.backwards = change.cause === 'undo'
    if (change.phases.length === 0) setCells(this.grid.cells, change)
    this.phases = this.backwards ? reversedPhases(change, this.grid.cells) : change.phases
    this.index = this.progress = 0
    this.onDone = onDone
    this.lastTime = performance.now() - HEAD_START_MS
    if (this.phases.length > 0) this.pacing.onPhase?.(this.phases[0], this.backwards)
    this.advance()
  }

  /** Jumps to the end of whatever is playing. */
  finish(): void {
    cancelAnimationFrame(this.request)
    while (this.index < this.phases.length) setCells(this.grid.cells, this.phases[this.index++])
    this.frame = { grid: this.grid, progress: 0, backwards: false }
    const { onDone } = this
    this.onDone = undefined
    onDone?.()
  }

  reset(grid: Grid): void {
    this.finish()
    this.grid = grid
    this.finish()
  }

  private advance(): void {
    const { phases, backwards, grid } = this
    const now = performance.now()
    let elapsed = now - this.lastTime
    this.lastTime = now
    while (this.index < phases.length) {
      const phase = phases[this.index]
      const duration = this.pacing.duration(phase, { backwards, phases: phases.length }) * motionFactor()
      const left = duration * (1 - this.progress)
      if (elapsed < left && !document.hidden) {
        this.progress += elapsed / duration
        this.frame = { grid, phase, progress: this.progress, backwards }
        this.request = requestAnimationFrame(() => this.advance())
        return
      }
      elapsed -= left
      this.progress = 0
      setCells(grid.cells, phase)
      if (++this.index < phases.length) this.pacing.onPhase?.(phases[this.index], backwards)
    }
    this.finish()
  }
}

function setCells(cells: Uint8Array, { changed, values }: Pick<Phase, 'changed' | 'values'>): void {
  for (let i = 0; i < changed.length; i++) cells[changed[i]] = values[i]
}

/** An undo's phases, last first, each restoring what it had overwritten. */
function reversedPhases(change: Animation, shown: Uint8Array): Phase[] {
  const cells = shown.slice()
  setCells(cells, change)
  return change.phases
    .map((phase) => {
      const values = phase.changed.map((cell) => cells[cell])
      setCells(cells, phase)
      return { ...phase, from: phase.to, to: phase.from, values }
    })
    .reverse()
}
