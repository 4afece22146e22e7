import { defineCommands } from '../../../input/command'
import { PLAY_COMMANDS } from '../../../input/shell-commands'

/** On every screen. */
export const OPEN_EDITOR_COMMANDS = defineCommands('openEditor', {
  editor: { label: 'Level editor', menu: 'Go', group: 3, keys: ['Mod+Shift+e'] },
})

/** Wherever a level is played. */
export const LEVEL_MAKING_COMMANDS = defineCommands('levelMaking', {
  newGame: { label: 'New game…', menu: 'Game', group: 0, keys: ['Mod+n'], featured: true },
  editLevel: { label: 'Edit this level', menu: 'Level', group: 8, keys: ['Mod+e'] },
  keepLevel: { label: 'Keep in my own pack…', menu: 'Level', group: 8, keys: ['Mod+Shift+s'] },
})

export const EDITOR_COMMANDS = defineCommands('editor', {
  startBlank: { label: 'Start a blank level', menu: 'Game', group: 0, keys: ['Mod+n'], featured: true },
  startFromLevel: { label: 'Start from the level in play', menu: 'Game', group: 0, keys: ['Mod+e'] },
  startFromClipboard: { label: 'Start from the clipboard', menu: 'Game', group: 0, keys: ['Mod+v'] },
  startFromSetAside: { label: 'Drawings set aside…', menu: 'Game', group: 0, keys: ['o'], featured: true },
  testPlay: { label: 'Test play', menu: 'Game', group: 1, keys: ['p', 'Mod+Enter'], pad: ['R+X'], featured: true },
  saveLevel: { label: 'Save to my own pack…', menu: 'Game', group: 3, keys: ['Mod+s'], featured: true },
  exportLevel: { label: 'Export as a file…', menu: 'Game', group: 3, keys: ['Mod+Shift+s'] },

  undo: PLAY_COMMANDS.undo,
  redo: PLAY_COMMANDS.redo,
  copyLevel: { label: 'Copy the level', menu: 'Edit', group: 3, keys: ['Mod+c'] },
  nameLevel: { label: 'Title, author and notes', menu: 'Edit', group: 4, keys: ['n'] },

  wall: { label: 'Wall', menu: 'Tools', group: 0, keys: ['Digit1'] },
  floor: { label: 'Floor', menu: 'Tools', group: 0, keys: ['Digit2'] },
  box: { label: 'Box', menu: 'Tools', group: 0, keys: ['Digit3'] },
  goal: { label: 'Goal', menu: 'Tools', group: 0, keys: ['Digit4'] },
  player: { label: 'Player', menu: 'Tools', group: 0, keys: ['Digit5'] },
  nextTool: { label: 'Next tool', menu: 'Tools', group: 0, keys: ['e'], pad: ['Y'] },
  draw: { label: 'Draw at the cursor', menu: 'Tools', group: 1, keys: ['Space', 'Enter'], pad: ['B'] },
  erase: { label: 'Erase at the cursor', menu: 'Tools', group: 1, keys: ['x', 'Delete'], pad: ['X'] },
  cursorLeft: { label: 'Cursor left', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'], repeats: true },
  cursorUp: { label: 'Cursor up', keys: ['ArrowUp', 'KeyW'], pad: ['Up'], repeats: true },
  cursorRight: { label: 'Cursor right', keys: ['ArrowRight', 'KeyD'], pad: ['Right'], repeats: true },
  cursorDown: { label: 'Cursor down', keys: ['ArrowDown', 'KeyS'], pad: ['Down'], repeats: true },
  drawLeft: { label: 'Draw leftwards', keys: ['Shift+ArrowLeft', 'Shift+KeyA'], pad: ['L+Left'], repeats: true },
  drawUp: { label: 'Draw upwards', keys: ['Shift+ArrowUp', 'Shift+KeyW'], pad: ['L+Up'], repeats: true },
  drawRight: { label: 'Draw rightwards', keys: ['Shift+ArrowRight', 'Shift+KeyD'], pad: ['L+Right'], repeats: true },
  drawDown: { label: 'Draw downwards', keys: ['Shift+ArrowDown', 'Shift+KeyS'], pad: ['L+Down'], repeats: true },

  rotate: { label: 'Rotate clockwise', menu: 'Level', group: 0, keys: ['r'] },
  mirror: { label: 'Mirror left to right', menu: 'Level', group: 0, keys: ['m'] },
  flip: { label: 'Mirror top to bottom', menu: 'Level', group: 0, keys: ['f'] },
  wider: { label: 'Add a column', menu: 'Level', group: 1, keys: ['Mod+ArrowRight'], repeats: true },
  narrower: { label: 'Remove the last column', menu: 'Level', group: 1, keys: ['Mod+ArrowLeft'], repeats: true },
  taller: { label: 'Add a row', menu: 'Level', group: 1, keys: ['Mod+ArrowDown'], repeats: true },
  shorter: { label: 'Remove the last row', menu: 'Level', group: 1, keys: ['Mod+ArrowUp'], repeats: true },
  trim: { label: 'Trim the margins', menu: 'Level', group: 1, keys: ['t'] },
  slideLeft: { label: 'Slide left', menu: 'Level', group: 2, keys: ['Alt+ArrowLeft'], repeats: true },
  slideUp: { label: 'Slide up', menu: 'Level', group: 2, keys: ['Alt+ArrowUp'], repeats: true },
  slideRight: { label: 'Slide right', menu: 'Level', group: 2, keys: ['Alt+ArrowRight'], repeats: true },
  slideDown: { label: 'Slide down', menu: 'Level', group: 2, keys: ['Alt+ArrowDown'], repeats: true },

  thinkLonger: { label: 'Let the solver think longer', menu: 'Coach', group: 0, keys: ['h'] },
  watchSolution: { label: 'Watch the solution', menu: 'Coach', group: 0, keys: ['Shift+h'] },
  stopThinking: { label: 'Stop thinking', menu: 'Coach', group: 1, keys: ['Mod+.'] },
})
