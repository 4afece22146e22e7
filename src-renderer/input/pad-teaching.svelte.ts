// Pads whose buttons the system does not know, and so reports in an order of their own.
import { isDialogOpen } from '../state/dialogs.svelte'
import { setting } from '../state/settings.svelte'
import { STANDARD_LAYOUT, type PadLayout } from './pad-layouts'

/** By the pad's ID. */
export const taughtLayouts = setting<Record<string, PadLayout>>('padLayouts', {})

/** The IDs of such pads that are connected, and of the one being taught. */
export const padTeaching = $state<{ teachable: string[]; current?: string }>({ teachable: [] })

/** A pad gives no commands before it is taught, nor while it is. */
export function layoutOf({ id, mapping }: Gamepad): PadLayout {
  if (mapping === 'standard') return STANDARD_LAYOUT
  return id === padTeaching.current ? {} : (taughtLayouts.value[id] ?? {})
}

/** Chromium adds the numbers of the maker and the model. */
export function nameOfPad(id: string): string {
  return id.replace(/\s*\(Vendor:.*\)$/, '')
}

/** Gives a function to call with each reading. It offers to teach a new pad, once, when a button on it is let go. */
export function watchUnknownPads(): (pads: Gamepad[]) => void {
  const pressedBefore: Record<string, number> = {}
  const offered: string[] = []
  return (pads) => {
    const unknown = pads.filter(({ mapping }) => mapping !== 'standard')
    const ids = unknown.map(({ id }) => id).filter((id, index, all) => all.indexOf(id) === index)
    if (ids.join() !== padTeaching.teachable.join()) padTeaching.teachable = ids
    for (const { id, index, buttons } of unknown) {
      // Some devices pose as pads, with buttons that are always down.
      const pressed = buttons.filter((button) => button.pressed).length
      const wasLetGo = pressed < (pressedBefore[index] ?? 0)
      pressedBefore[index] = pressed
      if (!wasLetGo || taughtLayouts.value[id] || offered.includes(id) || isDialogOpen()) continue
      offered.push(id)
      padTeaching.current = id
    }
  }
}
