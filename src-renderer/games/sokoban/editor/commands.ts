import { defineCommands } from '../../../input/command'
import { PLAY_COMMANDS } from '../../../input/shell-commands'

/** On every screen. */
export const OPEN_EDITOR_COMMANDS = defineCommands('openEditor', {
  editor: { label: 'editor.command.editor', menu: 'Go', group: 3, keys: ['Mod+Shift+e'] },
})

/** Wherever a level is played. */
export const LEVEL_MAKING_COMMANDS = defineCommands('levelMaking', {
  newGame: { label: 'editor.command.newGame', menu: 'Game', group: 0, keys: ['Mod+n'], featured: true },
  editLevel: { label: 'editor.command.editLevel', menu: 'Level', group: 8, keys: ['Mod+e'] },
  keepLevel: { label: 'editor.command.keepLevel', menu: 'Level', group: 8, keys: ['Mod+Shift+s'] },
})

export const EDITOR_COMMANDS = defineCommands('editor', {
  startBlank: { label: 'editor.command.startBlank', menu: 'Game', group: 0, keys: ['Mod+n'], featured: true },
  startFromLevel: { label: 'editor.command.startFromLevel', menu: 'Game', group: 0, keys: ['Mod+e'] },
  startFromClipboard: { label: 'editor.command.startFromClipboard', menu: 'Game', group: 0, keys: ['Mod+Shift+v'] },
  startFromMoves: { label: 'editor.command.startFromMoves', menu: 'Game', group: 0, keys: ['Mod+g'] },
  startFromSetAside: { label: 'editor.command.startFromSetAside', menu: 'Game', group: 0, keys: ['o'], featured: true },
  testPlay: {
    label: 'editor.command.testPlay',
    menu: 'Game',
    group: 1,
    keys: ['p', 'Mod+Enter'],
    pad: ['R+X'],
    featured: true,
  },
  saveLevel: { label: 'editor.command.saveLevel', menu: 'Game', group: 3, keys: ['Mod+s'], featured: true },
  exportLevel: { label: 'editor.command.exportLevel', menu: 'Game', group: 3, keys: ['Mod+Shift+s'] },

  undo: PLAY_COMMANDS.undo,
  redo: PLAY_COMMANDS.redo,
  cut: { label: 'editor.command.cut', menu: 'Edit', group: 3, keys: ['Mod+x'] },
  copyLevel: { label: 'editor.command.copyLevel', menu: 'Edit', group: 3, keys: ['Mod+c'] },
  paste: { label: 'editor.command.paste', menu: 'Edit', group: 3, keys: ['Mod+v'] },
  selectAll: { label: 'editor.command.selectAll', menu: 'Edit', group: 3, keys: ['Mod+a'] },
  deselect: { label: 'editor.command.deselect', menu: 'Edit', group: 3, keys: ['Mod+Shift+a'] },
  nameLevel: { label: 'editor.command.nameLevel', menu: 'Edit', group: 4, keys: ['n'] },

  wall: { label: 'editor.command.wall', menu: 'Tools', group: 0, keys: ['Digit1'] },
  floor: { label: 'editor.command.floor', menu: 'Tools', group: 0, keys: ['Digit2'] },
  box: { label: 'editor.command.box', menu: 'Tools', group: 0, keys: ['Digit3'] },
  goal: { label: 'editor.command.goal', menu: 'Tools', group: 0, keys: ['Digit4'] },
  player: { label: 'editor.command.player', menu: 'Tools', group: 0, keys: ['Digit5'] },
  nextTool: { label: 'editor.command.nextTool', menu: 'Tools', group: 0, keys: ['e'], pad: ['Y'] },
  draw: { label: 'editor.command.draw', menu: 'Tools', group: 1, keys: ['Space', 'Enter'], pad: ['B'], confirms: true },
  erase: { label: 'editor.command.erase', menu: 'Tools', group: 1, keys: ['x', 'Delete'], pad: ['X'] },
  drawMode: { label: 'editor.command.drawMode', menu: 'Tools', group: 2, keys: ['b'] },
  fillMode: { label: 'editor.command.fillMode', menu: 'Tools', group: 2, keys: ['g'] },
  selectMode: { label: 'editor.command.selectMode', menu: 'Tools', group: 2, keys: ['v'], pad: ['L+Y'] },
  nextSymmetry: { label: 'editor.command.nextSymmetry', menu: 'Tools', group: 3, keys: ['y'], pad: ['R+Y'] },
  cursorLeft: { label: 'editor.command.cursorLeft', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'], repeats: true },
  cursorUp: { label: 'editor.command.cursorUp', keys: ['ArrowUp', 'KeyW'], pad: ['Up'], repeats: true },
  cursorRight: { label: 'editor.command.cursorRight', keys: ['ArrowRight', 'KeyD'], pad: ['Right'], repeats: true },
  cursorDown: { label: 'editor.command.cursorDown', keys: ['ArrowDown', 'KeyS'], pad: ['Down'], repeats: true },
  drawLeft: {
    label: 'editor.command.drawLeft',
    keys: ['Shift+ArrowLeft', 'Shift+KeyA'],
    pad: ['L+Left'],
    repeats: true,
  },
  drawUp: { label: 'editor.command.drawUp', keys: ['Shift+ArrowUp', 'Shift+KeyW'], pad: ['L+Up'], repeats: true },
  drawRight: {
    label: 'editor.command.drawRight',
    keys: ['Shift+ArrowRight', 'Shift+KeyD'],
    pad: ['L+Right'],
    repeats: true,
  },
  drawDown: {
    label: 'editor.command.drawDown',
    keys: ['Shift+ArrowDown', 'Shift+KeyS'],
    pad: ['L+Down'],
    repeats: true,
  },

  rotate: { label: 'editor.command.rotate', menu: 'Level', group: 0, keys: ['r'] },
  mirror: { label: 'editor.command.mirror', menu: 'Level', group: 0, keys: ['m'] },
  flip: { label: 'editor.command.flip', menu: 'Level', group: 0, keys: ['f'] },
  wider: { label: 'editor.command.wider', menu: 'Level', group: 1, keys: ['Mod+ArrowRight'], repeats: true },
  narrower: { label: 'editor.command.narrower', menu: 'Level', group: 1, keys: ['Mod+ArrowLeft'], repeats: true },
  taller: { label: 'editor.command.taller', menu: 'Level', group: 1, keys: ['Mod+ArrowDown'], repeats: true },
  shorter: { label: 'editor.command.shorter', menu: 'Level', group: 1, keys: ['Mod+ArrowUp'], repeats: true },
  trim: { label: 'editor.command.trim', menu: 'Level', group: 1, keys: ['t'] },
  slideLeft: { label: 'editor.command.slideLeft', menu: 'Level', group: 2, keys: ['Alt+ArrowLeft'], repeats: true },
  slideUp: { label: 'editor.command.slideUp', menu: 'Level', group: 2, keys: ['Alt+ArrowUp'], repeats: true },
  slideRight: { label: 'editor.command.slideRight', menu: 'Level', group: 2, keys: ['Alt+ArrowRight'], repeats: true },
  slideDown: { label: 'editor.command.slideDown', menu: 'Level', group: 2, keys: ['Alt+ArrowDown'], repeats: true },
  boxesToGoals: { label: 'editor.command.boxesToGoals', menu: 'Level', group: 3 },
  goalsToBoxes: { label: 'editor.command.goalsToBoxes', menu: 'Level', group: 3 },
  removeBoxes: { label: 'editor.command.removeBoxes', menu: 'Level', group: 3 },
  removeGoals: { label: 'editor.command.removeGoals', menu: 'Level', group: 3 },

  thinkLonger: { label: 'editor.command.thinkLonger', menu: 'Coach', group: 0, keys: ['h'] },
  watchSolution: { label: 'editor.command.watchSolution', menu: 'Coach', group: 0, keys: ['Shift+h'] },
  markUnused: { label: 'editor.command.markUnused', menu: 'Coach', group: 0, keys: ['l'] },
  stopThinking: { label: 'editor.command.stopThinking', menu: 'Coach', group: 1, keys: ['Mod+.'] },
})
