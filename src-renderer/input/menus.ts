import type { MenuModel } from '@shared/menu'
import { t } from '@shared/messages'
import { keysOf } from './bindings.svelte'
import { labelOf, MENU_LABELS, MENUS, type MenuName } from './command'
import { acceleratorOf } from './key-chords'
import { isAvailable, liveCommands, whyDisabled, type LiveCommand } from './live-commands.svelte'
import { APP_COMMANDS } from './shell-commands'

const DEFAULT_GROUP = 5

/** The live commands of one menu, in their groups. */
export function menuGroups(menu: MenuName): LiveCommand[][] {
  const groups = Map.groupBy(
    liveCommands().filter((command) => command.menu === menu),
    (command) => command.group ?? DEFAULT_GROUP,
  )
  return [...groups].sort(([a], [b]) => a - b).map(([, commands]) => commands)
}

/** Edit is there even when empty, because a Mac's text fields need it. */
export function nativeMenus(mac: boolean): MenuModel[] {
  return MENUS.map((name) => ({
    name,
    label: t(MENU_LABELS[name]),
    groups: menuGroups(name).map((group) =>
      group.map((command) => ({
        command: command.name,
        label: labelOf(command),
        enabled: isAvailable(command),
        whyDisabled: whyDisabled(command),
        checked: command.action.checked?.(),
        accelerator: keysOf(command)
          .filter((chord) => !mac || chord.startsWith('Mod+'))
          .map(acceleratorOf)[0],
      })),
    ),
  })).filter(({ name, groups }) => groups.length > 0 || (mac && name === 'Edit'))
}

/** The screen's own come first, and those of every screen last. */
export function featuredCommands(): LiveCommand[] {
  const everywhere = (command: LiveCommand): number => Number(command.name in APP_COMMANDS)
  return liveCommands()
    .filter((command) => command.featured)
    .sort((a, b) => everywhere(a) - everywhere(b) || b.rank - a.rank)
}
