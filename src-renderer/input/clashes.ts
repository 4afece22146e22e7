import type { Label } from '@shared/messages'
import { mergeTables, type Command, type KeyScope } from './command'

/** The commands that can be live at the same moment as `command`, on any screen, and so cannot share its keys. */
export function rivalsOf(command: Command, scopes: readonly KeyScope[]): Command[] {
  const rivals = scopes
    .filter((scope) => isOnScreen(command, scope))
    .flatMap(({ tables }) => mergeTables(tables))
    .filter((other) => other.id !== command.id && !(command.when && other.when && command.when !== other.when))
  return [...new Map(rivals.map((rival) => [rival.id, rival])).values()]
}

/** The titles of the screens on which `command` has its own keys. */
export function screensOf(command: Command, scopes: readonly KeyScope[]): Label[] {
  return scopes.filter((scope) => isOnScreen(command, scope)).map(({ title }) => title)
}

function isOnScreen(command: Command, { tables }: KeyScope): boolean {
  return mergeTables(tables).some(({ id }) => id === command.id)
}
