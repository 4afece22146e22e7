import { listOf, t } from '@shared/messages'
import { keysOf, padOf, reboundKeys, reboundPad } from '../../input/bindings.svelte'
import { rivalsOf, screensOf } from '../../input/clashes'
import { labelOf, type Command } from '../../input/command'
import type { PadChord } from '../../input/pad-chords'
import type { Setting } from '../../state/settings.svelte'
import { EVERY_SCREEN, KEY_SCOPES } from './scopes'

/** `chords` are all that the press can stand for. Returns the commands that had to give it up. */
export function bindKey(command: Command, chords: string[]): Command[] {
  const chosen = chords.find((chord) => /Digit\d$/.test(chord)) ?? chords[chords.length - 1]
  return bind(reboundKeys, keysOf, command, chosen, chords)
}

export function bindPad(command: Command, chord: PadChord): Command[] {
  return bind(reboundPad, padOf, command, chord, [chord])
}

export function resetBindings(): void {
  reboundKeys.value = {}
  reboundPad.value = {}
}

function bind<Chord extends string>(
  rebound: Setting<Record<string, Chord[]>>,
  boundTo: (command: Command) => Chord[],
  command: Command,
  chosen: Chord,
  alike: Chord[],
): Command[] {
  const losers = rivalsOf(command, KEY_SCOPES).filter((rival) => boundTo(rival).some((chord) => alike.includes(chord)))
  rebound.value = {
    ...rebound.value,
    ...Object.fromEntries(losers.map((loser) => [loser.id, boundTo(loser).filter((chord) => !alike.includes(chord))])),
    [command.id]: [chosen],
  }
  return losers
}

/** Says which command lost a key or button, and in which games or on which screens. */
export function describeLoss(loser: Command, chord: string): string {
  const screens = screensOf(loser, KEY_SCOPES)
  const command = labelOf(loser)
  if (screens.includes(EVERY_SCREEN)) return t('keys.takenEverywhere', { chord, command })
  return t('keys.taken', {
    chord,
    command,
    screens: listOf(
      'and',
      screens.map((label) => t(label)),
    ),
  })
}
