import { defineCommands, type CommandSpec } from '../../input/command'
import type { PadDirection } from '../../input/pad-chords'
import { APP_COMMANDS, GENERATED_TABLES, PLAY_COMMANDS } from '../../input/shell-commands'

function cursorCommand(direction: PadDirection, letter: string): CommandSpec {
  const keys = [`Arrow${direction}`, `Key${letter}`]
  return { label: `Cursor ${direction.toLowerCase()}`, keys, pad: [direction], repeats: true, when: 'playing' }
}

export const BOARD_COMMANDS = defineCommands('atoms', {
  up: cursorCommand('Up', 'W'),
  down: cursorCommand('Down', 'S'),
  left: cursorCommand('Left', 'A'),
  right: cursorCommand('Right', 'D'),
  add: { label: 'Add an electron', keys: ['Space', 'Enter'], pad: ['B'], when: 'playing', confirms: true },
})

export const MATCH_COMMANDS = defineCommands('atoms', {
  start: { label: 'Start the game', keys: ['Enter', 'Space'], pad: ['B'], when: 'waiting' },
  abort: { label: 'Abort the game', menu: 'Game', group: 1, keys: ['Escape'], pad: ['Select'], when: 'playing' },
  back: { ...APP_COMMANDS.back, when: 'outside a game' },
  next: { ...PLAY_COMMANDS.next, label: 'Rematch', menu: 'Game', group: 1 },
  opponent: { label: 'Choose an opponent…', menu: 'Game', group: 0, keys: ['i'], pad: ['R+Down'], featured: true },
  speed: { label: 'Change the speed of reactions', menu: 'View', group: 2, keys: ['f'], pad: ['R+B'] },
})

export const ATOMS_TABLES = [...GENERATED_TABLES, BOARD_COMMANDS, MATCH_COMMANDS]
