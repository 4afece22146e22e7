import { api } from '../bridge'

let stored = $state.raw<Record<string, unknown>>({})
const reloadListeners: (() => void)[] = []

export function loadSettings(settings: Record<string, unknown>): void {
  stored = settings
}

/** Reads the settings again after main has changed them, as a merge does. One changed here meanwhile keeps its value. */
export async function reloadSettings(): Promise<void> {
  const before = stored
  const { settings } = await api.app.startUp()
  const changed = Object.entries(stored).filter(([name, value]) => value !== before[name])
  stored = { ...settings, ...Object.fromEntries(changed) }
  for (const listener of reloadListeners) listener()
}

/** For whatever holds a copy of a setting for the life of the window. */
export function onSettingsReloaded(listener: () => void): void {
  reloadListeners.push(listener)
}

export interface Setting<Value> {
  /** Reactive. Assigning saves it; an object must be replaced, not changed in place. */
  value: Value
}

/** A remembered value. Its name is stored, so it must never change; a game's begin with the game's name and a dot. */
export function setting<Value>(name: string, fallback: Value): Setting<Value> {
  const current = $derived(Object.hasOwn(stored, name) ? (stored[name] as Value) : fallback)
  return {
    get value() {
      return current
    },
    set value(value) {
      save(name, value)
    },
  }
}

export interface SettingGroup<Value> {
  /** Reactive. The names are without the group's prefix. */
  readonly entries: [name: string, value: Value][]
  /** `undefined` removes the setting. */
  set(name: string, value: Value | undefined): void
}

/** The settings whose names begin with `prefix`: a collection in which each item is stored and merged by itself. */
export function settingGroup<Value>(prefix: string): SettingGroup<Value> {
  return {
    get entries() {
      return Object.entries(stored)
        .filter(([name, value]) => name.startsWith(prefix) && value !== undefined)
        .map(([name, value]): [string, Value] => [name.slice(prefix.length), value as Value])
    },
    set: (name, value) => save(prefix + name, value),
  }
}

function save(name: string, value: unknown): void {
  const plain: unknown = $state.snapshot(value)
  stored = { ...stored, [name]: plain }
  void api.app.saveSetting({ name, value: plain })
}
