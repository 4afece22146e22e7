import { isDialogOpen } from '../state/dialogs.svelte'
import { notifyRefusal } from '../state/notices.svelte'
import type { Command } from './command'
import { DISMISS_CHORDS, dismissTopmost } from './dismissal.svelte'
import { commandFor, refusalOf, type LiveCommand } from './live-commands.svelte'
import { resultHold } from './result-hold'

type Bindings = (command: Command) => readonly string[]

/** The command of the first of `chords` that has one now. */
export function commandOfChords(chords: readonly string[], boundTo: Bindings): LiveCommand | undefined {
  return chords.map((chord) => commandFor((candidate) => boundTo(candidate).includes(chord))).find(Boolean)
}

/**
 * Called for every key and gamepad button before its `command` runs. True if the command must not run: the press
 * closed a dialog, panel or hint, its command is disabled and has said why, or it was meant for a game that has just
 * ended.
 */
export function intercept(
  chords: readonly string[],
  command: LiveCommand | undefined,
  boundTo: Bindings,
  held = false,
): boolean {
  const dismisses = Object.values(DISMISS_CHORDS).some((chord) => chords.includes(chord))
  if (!isDialogOpen() && resultHold.drops(chords, command?.id)) return true
  if (dismisses && (held || dismissTopmost({ confirming: command?.confirms }))) return true
  const refusal = command ? undefined : refusalOf((other) => boundTo(other).some((chord) => chords.includes(chord)))
  if (refusal && !held) notifyRefusal(refusal)
  if (refusal) return true
  if (!isDialogOpen()) resultHold.note(command ? boundTo(command) : chords, command?.id)
  return false
}
