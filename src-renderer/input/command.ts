import { t, type Label, type Message } from '@shared/messages'
import type { PadChord } from './pad-chords'

/** In the order of the menu bar. These are identifiers: `MENU_LABELS` has what is shown. */
export const MENUS = ['Game', 'Edit', 'Type', 'Level', 'Tools', 'Coach', 'View', 'Go', 'Help'] as const
export type MenuName = (typeof MENUS)[number]

export const MENU_LABELS: Record<MenuName, Label> = {
  Game: 'menu.game',
  Edit: 'menu.edit',
  Type: 'menu.type',
  Level: 'menu.level',
  Tools: 'menu.tools',
  Coach: 'menu.coach',
  View: 'menu.view',
  Go: 'menu.go',
  Help: 'menu.help',
}

export type Device = 'key' | 'pad'

export interface CommandSpec {
  /** A `Message` where it takes values. `labelOf` puts either into words. */
  label: Label | Message
  menu?: MenuName
  /** Commands of one group stand together in a menu; lower groups come first. */
  group?: number
  /**
   * The first is the one shown. A chord is `Mod+` (Ctrl, or Cmd on a Mac), `Alt+` and `Shift+` in that order, then a
   * lower-case character, a physical key (`KeyW`, `Digit1`) or a named one (`ArrowUp`, `Enter`, `Space`, `Escape`).
   */
  keys?: string[]
  pad?: PadChord[]
  /** Fires again while its key or button is held. */
  repeats?: boolean
  /** Commands for different moments may share a key, since only one of them is ever enabled. */
  when?: string
  /** Acts on the hint or the selection on the board, so its button does not dismiss them even if it is B. */
  confirms?: boolean
  /** Offered on the first page of the main menu. */
  featured?: boolean
  /** Works even while a dialog is open. */
  always?: boolean
}

export interface Command extends CommandSpec {
  /** Tables that use one name mean one command: the highest ranked gives its keys. */
  name: string
  /** Rebindings are stored under this, so it must never change. */
  id: string
  rank: number
}

export type CommandTable<Name extends string = string> = Record<Name, Command>

export function labelOf({ label }: CommandSpec): string {
  return t(typeof label === 'string' ? { code: label } : label)
}

/** The shell's tables have rank 0, so that a game's or a screen's own outrank them. */
export function defineCommands<Name extends string>(
  table: string,
  specs: Record<Name, CommandSpec>,
  rank = 1,
): CommandTable<Name> {
  const entries = Object.entries<CommandSpec>(specs).map(([name, spec]) => [
    name,
    { ...spec, name, id: `${table}.${name}`, rank },
  ])
  return Object.fromEntries(entries)
}

/** The commands that are live together on one screen, for the Keys dialog and for finding clashes. */
export interface KeyScope {
  title: Label
  tables: CommandTable[]
}

/** One command for each name, in the order first defined. */
export function mergeTables(tables: readonly CommandTable[]): Command[] {
  const ranked = tables.flatMap((table) => Object.values(table)).sort((a, b) => a.rank - b.rank)
  return [...new Map(ranked.map((command) => [command.name, command])).values()]
}
