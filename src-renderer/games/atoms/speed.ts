import type { Pacing } from '../../play/animator.svelte'
import { setting } from '../../state/settings.svelte'
import { playSound } from '../../ui/sound'

/** In the order that a right click steps through them. The setting stores `name`. */
const SPEEDS = [
  { name: 'Normal', label: 'atoms.speedNormal', factor: 1 },
  { name: 'Fast', label: 'atoms.speedFast', factor: 0.4 },
  { name: 'Instant', label: 'atoms.speedInstant', factor: 0 },
  { name: 'Slow', label: 'atoms.speedSlow', factor: 2.2 },
] as const
const ADD_MS = 130
const WAVE_MS = 280
/** Reactions of more waves than this play faster, up to twice as fast. */
const FULL_LENGTH_WAVES = 10
const UNDO_FACTOR = 0.3
const HIGHEST_PITCH = 2.5

const chosen = setting<string>('atoms.speed', SPEEDS[0].name)

export function speed(): (typeof SPEEDS)[number] {
  return SPEEDS.find(({ name }) => name === chosen.value) ?? SPEEDS[0]
}

export function changeSpeed(): void {
  chosen.value = SPEEDS[(SPEEDS.indexOf(speed()) + 1) % SPEEDS.length].name
}

/** Each wave of a reaction sounds a little higher than the last. */
export function reactionPacing(): Pacing {
  let pitch = 1
  return {
    duration({ kind }, { backwards, phases }) {
      if (kind === 'add') return backwards ? 0 : ADD_MS * speed().factor
      const shortening = Math.max(0.5, Math.min(1, FULL_LENGTH_WAVES / phases))
      return WAVE_MS * speed().factor * shortening * (backwards ? UNDO_FACTOR : 1)
    },
    onPhase({ kind }, backwards) {
      if (backwards) return
      pitch = kind === 'add' ? 1 : Math.min(HIGHEST_PITCH, pitch * 1.06)
      playSound(kind === 'add' ? 'select' : 'burst', pitch)
    },
  }
}
