import { defineCommands, type CommandSpec } from '../../input/command'
import type { PadDirection } from '../../input/pad-chords'
import { APP_COMMANDS, GENERATED_TABLES, PLAY_COMMANDS } from '../../input/shell-commands'

function cursorCommand(direction: PadDirection, letter: string): CommandSpec {
  const keys = [`Arrow${direction}`, `Key${letter}`]
  return { label: `play.cursor${direction}`, keys, pad: [direction], repeats: true, when: 'playing' }
}

export const BOARD_COMMANDS = defineCommands('atoms', {
  up: cursorCommand('Up', 'W'),
  down: cursorCommand('Down', 'S'),
  left: cursorCommand('Left', 'A'),
  right: cursorCommand('Right', 'D'),
  add: { label: 'atoms.addElectron', keys: ['Space', 'Enter'], pad: ['B'], when: 'playing', confirms: true },
})

export const MATCH_COMMANDS = defineCommands('atoms', {
  start: { label: 'atoms.startGame', keys: ['Enter', 'Space'], pad: ['B'], when: 'waiting' },
  abort: { label: 'atoms.abortGame', menu: 'Game', group: 1, keys: ['Escape'], pad: ['Select'], when: 'playing' },
  back: { ...APP_COMMANDS.back, when: 'outside a game' },
  next: { ...PLAY_COMMANDS.next, label: 'atoms.nextGame', menu: 'Game', group: 1 },
  rematch: { label: 'atoms.rematch', menu: 'Game', group: 1 },
  opponent: { label: 'atoms.chooseOpponent', menu: 'Game', group: 0, keys: ['i'], pad: ['R+Down'], featured: true },
  ladder: { label: 'atoms.showLadder', menu: 'Game', group: 0 },
  speed: { label: 'atoms.changeSpeed', menu: 'View', group: 2, keys: ['f'], pad: ['R+B'] },
})

export const ATOMS_TABLES = [...GENERATED_TABLES, BOARD_COMMANDS, MATCH_COMMANDS]
