import { defineCommands } from '../input/command'

export const SYSTEM_COMMANDS = defineCommands(
  'system',
  { backups: { label: 'backups.command', menu: 'Game', group: 9 } },
  0,
)
