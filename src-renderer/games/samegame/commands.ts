import { defineCommands } from '../../input/command'
import { PLAY_COMMANDS } from '../../input/shell-commands'

const { undo, redo, restart } = PLAY_COMMANDS

export const SAMEGAME_COMMANDS = defineCommands('samegame', {
  up: { label: 'play.cursorUp', keys: ['ArrowUp', 'KeyW'], pad: ['Up'], repeats: true, when: 'playing' },
  down: { label: 'play.cursorDown', keys: ['ArrowDown', 'KeyS'], pad: ['Down'], repeats: true, when: 'playing' },
  left: { label: 'play.cursorLeft', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'], repeats: true, when: 'playing' },
  right: { label: 'play.cursorRight', keys: ['ArrowRight', 'KeyD'], pad: ['Right'], repeats: true, when: 'playing' },
  press: { label: 'samegame.press', keys: ['Space', 'Enter'], pad: ['B'], when: 'playing', confirms: true },
  unselect: { label: 'samegame.unselect', keys: ['x', 'Delete'], pad: ['X'], when: 'playing' },
  oneClick: { label: 'samegame.oneClick', menu: 'Game', group: 8 },
  // Simon Tatham's keys. R is his Redo, so Restart has another key.
  undo: { ...undo, keys: [...(undo.keys ?? []), '*', 'Mod+_'] },
  redo: { ...redo, keys: ['r', 'Mod+r', '#', ...(redo.keys ?? [])] },
  restart: { ...restart, keys: ['Shift+r'] },
})
