import { topDialog } from '../state/dialogs.svelte'

/** The key and the gamepad button that close the topmost dialog, panel or hint. They cannot be rebound, so there is always a way out. */
export const DISMISS_CHORDS = { key: 'Escape', pad: 'B' } as const

interface Dismissible {
  dismiss(): unknown
  /** Drawn on the board, as a hint or a selection is, where a command that `confirms` can act on it. */
  onBoard?: boolean
  /** By default, for as long as the calling component is mounted. */
  isOpen?(): boolean
}

/** In the order of their opening. */
const open: Dismissible[] = []

/** Lets Esc and B close something, before they do whatever they are bound to. */
export function useDismissal(thing: Dismissible): void {
  const isOpen = $derived(thing.isOpen?.() ?? true)
  $effect(() => {
    if (!isOpen) return
    open.push(thing)
    return () => open.splice(open.indexOf(thing), 1)
  })
}

/** Closes the top dialog, or else the thing opened last. False if there was nothing to close. */
export function dismissTopmost({ confirming = false } = {}): boolean {
  const dialog = topDialog()
  const thing = open.at(-1)
  if (dialog) dialog.dispatchEvent(new Event('cancel', { cancelable: true }))
  else if (thing && !(confirming && thing.onBoard)) thing.dismiss()
  else return false
  return true
}
