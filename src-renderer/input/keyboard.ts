import { isDialogOpen } from '../state/dialogs.svelte'
import { keysOf } from './bindings.svelte'
import { lastUsed } from './binding-labels.svelte'
import { moveFocus } from './focus'
import { chordsOf } from './key-chords'
import type { LiveCommand } from './live-commands.svelte'
import type { PadDirection } from './pad-chords'
import { commandOfChords, intercept } from './presses'
import { resultHold } from './result-hold'

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=button])'
const TEXT_EDITING = /^Mod\+(Shift\+)?([acvxyz]|Arrow\w+|Backspace|Delete|Home|End)$/
const NOT_TYPING = /^(Mod\+(?!Alt)|Escape$)/
/** The keys that operate each kind of control. */
const CONTROL_KEYS: [selector: string, keys: RegExp][] = [
  ['select', /^((Alt\+)?Arrow(Up|Down)|Home|End|Enter|Space)$/],
  ['[type=range], [type=radio]', /^(Arrow\w+|Home|End)$/],
  ['button, input, summary, a[href]', /^(Enter|Space)$/],
]

/** Turns key presses into commands. Returns a function that stops it. */
export function listenToKeyboard(): () => void {
  const held = new Map<string, LiveCommand>()
  const listening = new AbortController()
  /** A control that has the focus only because it was clicked takes no key from a command. */
  let focusedByPointer = false

  function press(event: KeyboardEvent): void {
    lastUsed.device = 'key'
    if (event.key === 'Tab') focusedByPointer = false
    if (event.defaultPrevented || event.isComposing) return
    const chords = chordsOf(event)
    if (chords.length === 0 || isTyping(event.target, chords)) return
    const command = commandOfChords(chords, keysOf)
    if (operatesControl(event.target, chords) && !(command && focusedByPointer)) {
      if (!isDialogOpen()) resultHold.note(chords)
      return
    }
    if (intercept(chords, command, keysOf, event.repeat)) return event.preventDefault()
    if (command) {
      event.preventDefault()
      if (event.repeat && !command.repeats) return
      held.set(event.code, command)
      command.action.run({ held: event.repeat })
    } else if (chords.some((chord) => chord.startsWith('Arrow'))) {
      event.preventDefault()
      focusedByPointer = false
      moveFocus(event.key.replace('Arrow', '') as PadDirection)
    }
  }

  function notePointer(): void {
    lastUsed.device = 'key'
    focusedByPointer = true
  }

  function release(code: string): void {
    held.get(code)?.action.release?.()
    held.delete(code)
  }

  addEventListener('keydown', press, listening)
  addEventListener('pointerdown', notePointer, { signal: listening.signal, capture: true })
  addEventListener('keyup', (event) => release(event.code), listening)
  addEventListener('blur', () => [...held.keys()].forEach(release), listening)
  return () => listening.abort()
}

function isTyping(target: EventTarget | null, chords: string[]): boolean {
  if (!(target instanceof HTMLElement && target.matches(TEXT_FIELD))) return false
  return chords.some((chord) => TEXT_EDITING.test(chord)) || !chords.some((chord) => NOT_TYPING.test(chord))
}

function operatesControl(target: EventTarget | null, chords: string[]): boolean {
  return (
    target instanceof HTMLElement &&
    CONTROL_KEYS.some(([selector, keys]) => target.matches(selector) && chords.some((chord) => keys.test(chord)))
  )
}
