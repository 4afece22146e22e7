// No bare Q or Z here: on AZERTY those are the keys in the places of A and W.
import { defineCommands, type CommandSpec } from '../../input/command'
import type { PadDirection } from '../../input/pad-chords'
import { PLAY_COMMANDS } from '../../input/shell-commands'

function step(direction: PadDirection, letter: string): CommandSpec {
  const keys = [`Arrow${direction}`, `Key${letter}`]
  return { label: `Move ${direction.toLowerCase()}`, keys, pad: [direction], repeats: true, when: 'playing' }
}

function express(direction: PadDirection, letter: string): CommandSpec {
  const keys = [`Shift+Arrow${direction}`, `Shift+Key${letter}`]
  return {
    label: `Run ${direction.toLowerCase()}, or pull in reverse play`,
    keys,
    pad: [`L+${direction}`],
    repeats: true,
  }
}

function pan(direction: PadDirection): CommandSpec {
  return { label: `Scroll ${direction.toLowerCase()}`, keys: [`Mod+Arrow${direction}`], repeats: true }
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
  teleport: { label: 'Teleport: leave a star, or walk back to it', menu: 'Tools', group: 0, keys: ['t'], pad: ['B'] },
  forgetStar: { label: 'Forget the star', menu: 'Tools', group: 0, keys: ['Shift+t'], pad: ['L+B'] },
  pick: {
    label: 'Pick a square or a box',
    menu: 'Tools',
    group: 1,
    keys: ['Space'],
    pad: ['X'],
    when: 'playing',
    confirms: true,
  },
  pickNextBox: { label: 'Pick the next movable box', menu: 'Tools', group: 1, keys: ['x'], pad: ['L+X'] },
  fewestMoves: { label: 'Take boxes by the fewest moves', menu: 'Tools', group: 1, keys: ['m'] },
  undoPush: { label: 'Undo one push', menu: 'Edit', group: 1, keys: ['Shift+u'], pad: ['L+A'], repeats: true },
  redoPush: { label: 'Redo one push', menu: 'Edit', group: 1, keys: ['Shift+y'], repeats: true },
  undoMove: { label: 'Undo one move', menu: 'Edit', group: 1, keys: [','], repeats: true },
  redoMove: { label: 'Redo one move', menu: 'Edit', group: 1, keys: ['.'], repeats: true },
  stepBack: PLAY_COMMANDS.stepBack,
  stepOn: PLAY_COMMANDS.stepOn,
  takeBack: {
    label: 'Take back the push that caused a deadlock',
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
  mainMenu: { label: 'Main menu', menu: 'Go', group: 0, keys: ['Escape', 'Mod+k'], pad: ['Start'], when: 'settled' },
  back: { label: 'Back', menu: 'Go', group: 0, keys: ['Alt+ArrowLeft'] },
  next: { label: 'Next', keys: ['Enter'], pad: ['X'], when: 'over' },
  chooseLevel: { label: 'Choose a level…', menu: 'Level', group: 0, keys: ['c'], featured: true },
  nextLevel: { label: 'Next level', menu: 'Level', group: 1, keys: ['n', 'PageDown'], pad: ['R+Right'] },
  previousLevel: { label: 'Previous level', menu: 'Level', group: 1, keys: ['b', 'PageUp'], pad: ['R+Left'] },
  nextUnsolved: { label: 'Next unsolved level', menu: 'Level', group: 1, keys: ['Shift+n'], pad: ['R+Up'] },
  previousUnsolved: { label: 'Previous unsolved level', menu: 'Level', group: 1, keys: ['Shift+b'], pad: ['R+Down'] },
  status: { label: 'Level status (hold)', menu: 'Level', group: 2, keys: ['i'], pad: ['Select'] },
  watchBestMoves: { label: 'Watch the best-moves solution', menu: 'Level', group: 3, keys: ['Digit1'], pad: ['R+B'] },
  watchBestPushes: { label: 'Watch the best-pushes solution', menu: 'Level', group: 3, keys: ['Digit2'] },
  levelSolutions: { label: 'All solutions of this level…', menu: 'Level', group: 3, keys: ['Digit3'] },
  playOn: { label: 'Play on from here', menu: 'Level', group: 3, keys: ['Mod+Enter'] },
  snapshots: { label: 'Snapshots…', menu: 'Level', group: 4, keys: ['Mod+s'] },
  reverse: { label: 'Play in reverse', menu: 'Level', group: 4, keys: ['Shift+r'] },
})

/** They outrank the main menu, so that Esc first leaves whatever the player is in the middle of. */
export const ESCAPE_COMMANDS = defineCommands(
  'sokoban',
  {
    unpick: { label: 'Let go of what is picked', keys: ['Escape'], when: 'picking' },
    leave: { label: 'Leave a replay or a test', keys: ['Escape'], when: 'visiting' },
  },
  2,
)

export const CLIPBOARD_COMMANDS = defineCommands('sokoban', {
  copyPosition: { label: 'Copy the position', menu: 'Edit', group: 3, keys: ['Mod+c'] },
  copyLevel: { label: 'Copy the level', menu: 'Edit', group: 3, keys: ['Mod+Shift+c'] },
  copySolution: { label: 'Copy the solution', menu: 'Edit', group: 3, keys: ['Mod+j'] },
  copyMoves: { label: 'Copy the moves so far', menu: 'Edit', group: 3, keys: ['Mod+Shift+j'] },
  copyRest: { label: 'Copy the moves to redo', menu: 'Edit', group: 3, keys: ['Mod+Shift+y'] },
  copyRunLength: { label: 'Copy run-length encoded', menu: 'Edit', group: 3, keys: ['Mod+Shift+k'] },
  paste: { label: 'Paste a level or moves', menu: 'Edit', group: 4, keys: ['Mod+v'] },
})

export const VIEW_COMMANDS = defineCommands('sokoban', {
  chooseSkin: { label: 'Choose a skin…', menu: 'View', group: 0, keys: ['k'], featured: true },
  zoomIn: { label: 'Zoom in', menu: 'View', group: 2, keys: ['+', '=', 'Mod+=', 'Mod++'], repeats: true },
  zoomOut: { label: 'Zoom out', menu: 'View', group: 2, keys: ['-', 'Mod+-'], repeats: true },
  zoomToFit: { label: 'Show the whole level', menu: 'View', group: 2, keys: ['Digit0', 'Mod+Digit0'] },
  panLeft: pan('Left'),
  panUp: pan('Up'),
  panRight: pan('Right'),
  panDown: pan('Down'),
  rotate: { label: 'Rotate the view', menu: 'View', group: 3, keys: ['j'] },
  mirror: { label: 'Mirror the view', menu: 'View', group: 3, keys: ['Shift+j'] },
  coordinates: { label: 'Coordinates', menu: 'View', group: 4, keys: ['g'] },
  deadlocks: { label: 'Deadlock warnings', menu: 'View', group: 4, keys: ['f'] },
  deadSquares: { label: 'Dead squares', menu: 'View', group: 4, keys: ['Shift+f'] },
})

export const SOKOBAN_TABLES = [MOVE_COMMANDS, LEVEL_COMMANDS, ESCAPE_COMMANDS, CLIPBOARD_COMMANDS, VIEW_COMMANDS]
