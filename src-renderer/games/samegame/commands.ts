import { defineCommands } from '../../input/command'
import { PLAY_COMMANDS } from '../../input/shell-commands'

const { undo, redo, restart } = PLAY_COMMANDS

export const SAMEGAME_COMMANDS = defineCommands('samegame', {
  up: { label: 'Cursor up', keys: ['ArrowUp', 'KeyW'], pad: ['Up'], repeats: true, when: 'playing' },
  down: { label: 'Cursor down', keys: ['ArrowDown', 'KeyS'], pad: ['Down'], repeats: true, when: 'playing' },
  left: { label: 'Cursor left', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'], repeats: true, when: 'playing' },
  right: { label: 'Cursor right', keys: ['ArrowRight', 'KeyD'], pad: ['Right'], repeats: true, when: 'playing' },
  press: { label: 'Select, then remove', keys: ['Space', 'Enter'], pad: ['B'], when: 'playing', confirms: true },
  unselect: { label: 'Unselect', keys: ['x', 'Delete'], pad: ['X'], when: 'playing' },
  oneClick: { label: 'Remove with one click', menu: 'Game', group: 8 },
  // Simon Tatham's keys. R is his Redo, so Restart moves aside.
  undo: { ...undo, keys: [...(undo.keys ?? []), '*', 'Mod+_'] },
  redo: { ...redo, keys: ['r', 'Mod+r', '#', ...(redo.keys ?? [])] },
  restart: { ...restart, keys: ['Shift+r'] },
})
