import { getContext, onDestroy, setContext, untrack } from 'svelte'
import { SvelteSet } from 'svelte/reactivity'
import { t, type Label } from '@shared/messages'
import { isDialogOpen } from '../state/dialogs.svelte'
import { defineCommands, mergeTables, type Command, type CommandTable, type MenuName } from './command'

export interface Press {
  /** True when it fires again because the key is still down. */
  held: boolean
}

export interface Action {
  run(press: Press): unknown
  /** For a command that lasts while its key is down. From a menu it is run and not released. */
  release?(): void
  /** Disables it without a word, for a key that means something else, or nothing, at other moments. */
  enabled?(): boolean
  /** Disables it while there is a reason, which its button and menu entry show, and its key gives as a notice. */
  disabledBecause?(): Label | false | undefined
  /** While true, its key works even if it is disabled: a move that enables it is still waiting for its reply. */
  typedAhead?(): boolean
  checked?(): boolean
}

export type Actions<Name extends string> = Partial<Record<Name, Action | Action['run']>>

export interface LiveCommand extends Command {
  action: Action
}

interface Layer {
  table: CommandTable
  actions: Actions<string>
  isSuspended?: () => boolean
}

const SUSPENSION = Symbol()

// A teardown reads state as it was before the update, so the set is changed in place, never copied from.
const mounted = new SvelteSet<Layer>()

const live = $derived.by(() => {
  const layers = [...mounted].filter((layer) => !layer.isSuspended?.())
  const actions: Partial<Record<string, Action>> = {}
  const rankOf = (layer: Layer): number => Object.values(layer.table)[0]?.rank ?? 0
  for (const layer of layers.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    for (const [name, action] of Object.entries(layer.actions)) {
      if (action) actions[name] = typeof action === 'function' ? { run: action } : action
    }
  }
  return mergeTables(layers.map((layer) => layer.table)).flatMap((command): LiveCommand[] => {
    const action = actions[command.name]
    return action ? [{ ...command, action }] : []
  })
})

/**
 * Makes commands live for as long as the calling component is mounted. An entry with no action here only changes the
 * label and keys of a command of that name whose action is given elsewhere.
 */
export function useCommands<Name extends string>(table: CommandTable<Name>, actions: Actions<NoInfer<Name>>): void {
  const layer: Layer = { table, actions, isSuspended: getContext(SUSPENSION) }
  untrack(() => mounted.add(layer))
  onDestroy(() => mounted.delete(layer))
}

/** While `isSuspended`, no command of the calling component or of those within it is live. */
export function suspendCommandsWithin(isSuspended: () => boolean): void {
  const isOuterSuspended = getContext<Layer['isSuspended']>(SUSPENSION)
  setContext(SUSPENSION, () => isSuspended() || isOuterSuspended?.())
}

/** Like `useCommands`, for menu entries that are made from data, such as presets. */
export function useMenuEntries(
  menu: MenuName,
  entries: (Pick<Command, 'name' | 'label'> & { action: Action })[],
): void {
  useCommands(
    defineCommands(menu, Object.fromEntries(entries.map(({ name, label }) => [name, { label, menu }]))),
    Object.fromEntries(entries.map(({ name, action }) => [name, action])),
  )
}

export function liveCommands(): LiveCommand[] {
  return live
}

export function liveCommand(name: string): LiveCommand | undefined {
  return live.find((command) => command.name === name)
}

export function isEnabled({ action }: LiveCommand): boolean {
  return !action.disabledBecause?.() && (action.enabled?.() ?? true)
}

/** A sentence, for a command that is disabled and says why. */
export function whyDisabled({ action }: LiveCommand): string | undefined {
  const reason = action.disabledBecause?.()
  return reason ? t(reason) : undefined
}

/** Why a key or button does nothing now, if a command that it is bound to says why. */
export function refusalOf(isBound: (command: LiveCommand) => boolean): string | undefined {
  return live
    .filter((command) => isBound(command) && isReachable(command))
    .map(whyDisabled)
    .find(Boolean)
}

export function isAvailable(command: LiveCommand): boolean {
  return isEnabled(command) && isReachable(command)
}

function isReachable(command: LiveCommand): boolean {
  return Boolean(command.always) || !isDialogOpen()
}

/** The command that a key or button means now: of those it is bound to, an available one of the highest rank. */
export function commandFor(isBound: (command: LiveCommand) => boolean): LiveCommand | undefined {
  return live
    .filter(
      (command) => isBound(command) && isReachable(command) && (command.action.typedAhead?.() || isEnabled(command)),
    )
    .sort((a, b) => b.rank - a.rank)
    .at(0)
}

export function runCommand(name: string): void {
  const command = liveCommand(name)
  if (command && isEnabled(command)) command.action.run({ held: false })
}
