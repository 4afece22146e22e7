import { keysOf, padOf } from './bindings.svelte'
import type { Command, Device } from './command'
import { labelOfChord } from './key-chords'
import { labelOfPadChord } from './pad-chords'

/** What the player used last. A mouse counts as the keyboard. */
export const lastUsed = $state<{ device: Device }>({ device: 'key' })

export function usesPad(): boolean {
  return lastUsed.device === 'pad'
}

/** A command's keys or buttons as they are bound now, written for people. */
export function bindingLabels(command: Command, device = lastUsed.device): string[] {
  return device === 'pad' ? padOf(command).map(labelOfPadChord) : keysOf(command).map((chord) => labelOfChord(chord))
}
