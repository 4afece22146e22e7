// No bare Q or Z here: on AZERTY those are the keys in the places of A and W.
import { msg } from '@shared/messages'
import { defineCommands, type CommandSpec } from '../../input/command'
import type { PadDirection } from '../../input/pad-chords'
import { PLAY_COMMANDS } from '../../input/shell-commands'

function step(direction: PadDirection, letter: string): CommandSpec {
  const keys = [`Arrow${direction}`, `Key${letter}`]
  return {
    label: msg('sokoban.command.move', { direction: direction.toLowerCase() }),
    keys,
    pad: [direction],
    repeats: true,
    when: 'playing',
  }
}

function express(direction: PadDirection, letter: string): CommandSpec {
  const keys = [`Shift+Arrow${direction}`, `Shift+Key${letter}`]
  return {
    label: msg('sokoban.command.run', { direction: direction.toLowerCase() }),
    keys,
    pad: [`L+${direction}`],
    repeats: true,
  }
}

function pan(direction: PadDirection): CommandSpec {
  return {
    label: msg('sokoban.command.scroll', { direction: direction.toLowerCase() }),
    keys: [`Mod+Arrow${direction}`],
    repeats: true,
  }
}

export const MOVE_COMMANDS = defineCommands('sokoban', {
  moveLeft: step('Left', 'A'),
  moveUp: step('Up', 'W'),
  moveRight: step('Right', 'D'),
  moveDown: step('Down', 'S'),
  runLeft: express('Left', 'A'),
  runUp: express('Up', 'W'),
  runRight: express('Right', 'D'),
  runDown: express('Down', 'S'),
  teleport: { label: 'sokoban.command.teleport', menu: 'Tools', group: 0, keys: ['t'], pad: ['B'] },
  forgetStar: { label: 'sokoban.command.forgetStar', menu: 'Tools', group: 0, keys: ['Shift+t'], pad: ['L+B'] },
  pick: {
    label: 'sokoban.command.pick',
    menu: 'Tools',
    group: 1,
    keys: ['Space'],
    pad: ['X'],
    when: 'playing',
    confirms: true,
  },
  pickNextBox: { label: 'sokoban.command.pickNextBox', menu: 'Tools', group: 1, keys: ['x'], pad: ['L+X'] },
  fewestMoves: { label: 'sokoban.command.fewestMoves', menu: 'Tools', group: 1, keys: ['m'] },
  undoPush: {
    label: 'sokoban.command.undoPush',
    menu: 'Edit',
    group: 1,
    keys: ['Shift+u'],
    pad: ['L+A'],
    repeats: true,
  },
  redoPush: { label: 'sokoban.command.redoPush', menu: 'Edit', group: 1, keys: ['Shift+y'], repeats: true },
  undoMove: { label: 'sokoban.command.undoMove', menu: 'Edit', group: 1, keys: [','], repeats: true },
  redoMove: { label: 'sokoban.command.redoMove', menu: 'Edit', group: 1, keys: ['.'], repeats: true },
  stepBack: PLAY_COMMANDS.stepBack,
  stepOn: PLAY_COMMANDS.stepOn,
  takeBack: {
    label: 'sokoban.command.takeBack',
    menu: 'Edit',
    group: 1,
    keys: ['Enter'],
    pad: ['L+Select'],
    when: 'playing',
  },
})

const { moveLeft, moveUp, moveDown, moveRight, runLeft, runUp, runDown, runRight } = MOVE_COMMANDS
export const STEP_COMMANDS = [moveLeft, moveUp, moveDown, moveRight]
export const RUN_COMMANDS = [runLeft, runUp, runDown, runRight]

export const LEVEL_COMMANDS = defineCommands('sokoban', {
  mainMenu: {
    label: 'sokoban.command.mainMenu',
    menu: 'Go',
    group: 0,
    keys: ['Escape', 'Mod+k'],
    pad: ['Start'],
    when: 'settled',
  },
  back: { label: 'sokoban.command.back', menu: 'Go', group: 0, keys: ['Alt+ArrowLeft'] },
  next: { label: 'sokoban.command.next', keys: ['Enter'], pad: ['X'], when: 'over' },
  chooseLevel: { label: 'sokoban.command.chooseLevel', menu: 'Level', group: 0, keys: ['c'], featured: true },
  nextLevel: { label: 'sokoban.command.nextLevel', menu: 'Level', group: 1, keys: ['n', 'PageDown'], pad: ['R+Right'] },
  previousLevel: {
    label: 'sokoban.command.previousLevel',
    menu: 'Level',
    group: 1,
    keys: ['b', 'PageUp'],
    pad: ['R+Left'],
  },
  nextUnsolved: { label: 'sokoban.command.nextUnsolved', menu: 'Level', group: 1, keys: ['Shift+n'], pad: ['R+Up'] },
  previousUnsolved: {
    label: 'sokoban.command.previousUnsolved',
    menu: 'Level',
    group: 1,
    keys: ['Shift+b'],
    pad: ['R+Down'],
  },
  status: { label: 'sokoban.command.status', menu: 'Level', group: 2, keys: ['i'], pad: ['Select'] },
  watchBestMoves: { label: 'sokoban.command.watchBestMoves', menu: 'Level', group: 3, keys: ['Digit1'], pad: ['R+B'] },
  watchBestPushes: { label: 'sokoban.command.watchBestPushes', menu: 'Level', group: 3, keys: ['Digit2'] },
  levelSolutions: { label: 'sokoban.command.levelSolutions', menu: 'Level', group: 3, keys: ['Digit3'] },
  playOn: { label: 'sokoban.command.playOn', menu: 'Level', group: 3, keys: ['Mod+Enter'] },
  snapshots: { label: 'sokoban.command.snapshots', menu: 'Level', group: 4, keys: ['Mod+s'] },
  reverse: { label: 'sokoban.command.reverse', menu: 'Level', group: 4, keys: ['Shift+r'] },
})

/** They outrank the main menu, so that Esc first leaves whatever the player is in the middle of. */
export const ESCAPE_COMMANDS = defineCommands(
  'sokoban',
  {
    unpick: { label: 'sokoban.command.unpick', keys: ['Escape'], when: 'picking' },
    leave: { label: 'sokoban.command.leave', keys: ['Escape'], when: 'visiting' },
  },
  2,
)

export const CLIPBOARD_COMMANDS = defineCommands('sokoban', {
  copyPosition: { label: 'sokoban.command.copyPosition', menu: 'Edit', group: 3, keys: ['Mod+c'] },
  copyLevel: { label: 'sokoban.command.copyLevel', menu: 'Edit', group: 3, keys: ['Mod+Shift+c'] },
  copyAsShown: { label: 'sokoban.command.copyAsShown', menu: 'Edit', group: 3 },
  copySolution: { label: 'sokoban.command.copySolution', menu: 'Edit', group: 3, keys: ['Mod+j'] },
  copyMoves: { label: 'sokoban.command.copyMoves', menu: 'Edit', group: 3, keys: ['Mod+Shift+j'] },
  copyRest: { label: 'sokoban.command.copyRest', menu: 'Edit', group: 3, keys: ['Mod+Shift+y'] },
  copyRange: { label: 'sokoban.command.copyRange', menu: 'Edit', group: 3, keys: ['Mod+Shift+x'] },
  copyRunLength: { label: 'sokoban.command.copyRunLength', menu: 'Edit', group: 3, keys: ['Mod+Shift+k'] },
  paste: { label: 'sokoban.command.paste', menu: 'Edit', group: 4, keys: ['Mod+v'] },
})

export const VIEW_COMMANDS = defineCommands('sokoban', {
  chooseSkin: { label: 'sokoban.command.chooseSkin', menu: 'View', group: 0, keys: ['k'], featured: true },
  zoomIn: {
    label: 'sokoban.command.zoomIn',
    menu: 'View',
    group: 2,
    keys: ['+', '=', 'Mod+=', 'Mod++'],
    repeats: true,
  },
  zoomOut: { label: 'sokoban.command.zoomOut', menu: 'View', group: 2, keys: ['-', 'Mod+-'], repeats: true },
  zoomToFit: { label: 'sokoban.command.zoomToFit', menu: 'View', group: 2, keys: ['Digit0', 'Mod+Digit0'] },
  panLeft: pan('Left'),
  panUp: pan('Up'),
  panRight: pan('Right'),
  panDown: pan('Down'),
  rotate: { label: 'sokoban.command.rotate', menu: 'View', group: 3, keys: ['j'] },
  mirror: { label: 'sokoban.command.mirror', menu: 'View', group: 3, keys: ['Shift+j'] },
  coordinates: { label: 'sokoban.command.coordinates', menu: 'View', group: 4, keys: ['g'] },
  measures: { label: 'measures.show', menu: 'View', group: 4 },
  deadlocks: { label: 'sokoban.command.deadlocks', menu: 'View', group: 4, keys: ['f'] },
  deadSquares: { label: 'sokoban.command.deadSquares', menu: 'View', group: 4, keys: ['Shift+f'] },
})

export const SOKOBAN_TABLES = [MOVE_COMMANDS, LEVEL_COMMANDS, ESCAPE_COMMANDS, CLIPBOARD_COMMANDS, VIEW_COMMANDS]
