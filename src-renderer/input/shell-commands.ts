import { defineCommands } from './command'

/** On every screen. */
export const APP_COMMANDS = defineCommands(
  'app',
  {
    mainMenu: { label: 'command.mainMenu', menu: 'Go', group: 0, keys: ['Mod+k'], pad: ['Start'] },
    back: { label: 'command.back', menu: 'Go', group: 0, keys: ['Escape'] },
    home: { label: 'command.home', menu: 'Go', group: 0, keys: ['Mod+Shift+h'], featured: true },
    course: { label: 'course.title', menu: 'Go', group: 8, keys: ['Mod+Shift+u'] },
    scores: { label: 'command.scores', menu: 'Go', group: 8, keys: ['Mod+Shift+t'] },
    daily: { label: 'daily.title', menu: 'Go', group: 8, keys: ['Mod+Shift+d'] },
    practice: { label: 'practice.title', menu: 'Go', group: 8, keys: ['Mod+Shift+p'] },
    settings: { label: 'command.settings', menu: 'Game', group: 9, keys: ['Mod+,'], featured: true },
    quit: { label: 'command.quit', menu: 'Game', group: 10, keys: ['Mod+q'], always: true, featured: true },
    sound: { label: 'command.sound', menu: 'View', group: 9, keys: ['Mod+Shift+m'] },
    fullScreen: { label: 'command.fullScreen', menu: 'View', group: 9, keys: ['Mod+Shift+f'] },
    shortcuts: { label: 'command.shortcuts', menu: 'Help', group: 1, keys: ['?'] },
    about: { label: 'command.about', menu: 'Help', group: 9 },
  },
  0,
)

/** Wherever a board is played or watched. */
export const PLAY_COMMANDS = defineCommands(
  'play',
  {
    undo: {
      label: 'command.undo',
      menu: 'Edit',
      group: 0,
      keys: ['u', 'Backspace', 'Mod+z'],
      pad: ['A'],
      repeats: true,
    },
    redo: {
      label: 'command.redo',
      menu: 'Edit',
      group: 0,
      keys: ['Mod+y', 'Mod+Shift+z'],
      pad: ['R+A'],
      repeats: true,
    },
    restart: { label: 'command.restart', menu: 'Game', group: 1, keys: ['r'], pad: ['L+R'], featured: true },
    next: { label: 'command.next', keys: ['Enter'], pad: ['X'], when: 'over' },
    playPause: { label: 'command.playPause', menu: 'Edit', group: 2, keys: ['p'], pad: ['R+X'] },
    goToMove: { label: 'command.goToMove', menu: 'Edit', group: 2, keys: ['Mod+Shift+g'] },
    stepBack: { label: 'command.stepBack', keys: ['ArrowLeft'], pad: ['Left'], repeats: true, when: 'watching' },
    stepOn: { label: 'command.stepOn', keys: ['ArrowRight'], pad: ['Right'], repeats: true, when: 'watching' },
    faster: { label: 'command.faster', keys: ['ArrowUp'], pad: ['Up'], when: 'watching' },
    slower: { label: 'command.slower', keys: ['ArrowDown'], pad: ['Down'], when: 'watching' },
    timeline: { label: 'command.timeline', menu: 'View', group: 1, keys: ['Mod+t'] },
    branches: { label: 'command.branches', menu: 'View', group: 1, keys: ['Mod+b'] },
    rules: { label: 'command.rules', menu: 'Help', group: 0, keys: ['Mod+Shift+r'], featured: true },
  },
  0,
)

/** In a game that has a use for a range of moves. */
export const RANGE_COMMANDS = defineCommands(
  'range',
  {
    markFrom: { label: 'range.markFrom', menu: 'Edit', group: 2, keys: ['Mod+Shift+a', '['] },
    markTo: { label: 'range.markTo', menu: 'Edit', group: 2, keys: ['Mod+Shift+b', ']'] },
    clearRange: { label: 'range.clear', menu: 'Edit', group: 2 },
  },
  0,
)

export const COACH_COMMANDS = defineCommands(
  'coach',
  {
    hint: { label: 'command.hint', menu: 'Coach', group: 0, keys: ['h'], pad: ['Y'] },
    solve: { label: 'command.solve', menu: 'Coach', group: 0, keys: ['Shift+h'], pad: ['R+Y'] },
    analysis: { label: 'analysis.command', menu: 'Coach', group: 1, keys: ['e'], pad: ['R+Select'] },
    light: { label: 'command.winnability', menu: 'Coach', group: 1, keys: ['l'] },
    rewind: { label: 'command.rewind', menu: 'Coach', group: 1, keys: ['Shift+l'], pad: ['L+Y'] },
    showWhy: { label: 'hints.showWhy', menu: 'Coach', group: 1, keys: ['y'] },
    review: { label: 'command.review', menu: 'Coach', group: 1, keys: ['v'] },
    nextMistake: { label: 'review.nextMistake', menu: 'Coach', group: 3, keys: ['Shift+v'] },
    tryAgain: { label: 'review.tryAgain', menu: 'Coach', group: 3, keys: ['Shift+g'] },
    explainMistake: { label: 'review.explainCommand', menu: 'Coach', group: 3, keys: ['Shift+k'] },
    showBetter: { label: 'review.showCommand', menu: 'Coach', group: 3, keys: ['Shift+m'] },
    keepRetry: { label: 'review.keepCommand', menu: 'Coach', group: 3, keys: ['Shift+p'] },
    stop: { label: 'command.stop', menu: 'Coach', group: 2, keys: ['Mod+.'] },
    allowHelp: { label: 'command.allowHelp', menu: 'Coach', group: 9 },
  },
  0,
)

/** While the analysis board is open. They outrank a board's own keys, but only while a line has the focus. */
export const ANALYSIS_COMMANDS = defineCommands(
  'analysis',
  {
    chooseLine: { label: 'analysis.chooseLine', menu: 'Coach', group: 1, keys: ['Shift+e'], pad: ['R+Start'] },
    previousLine: { label: 'analysis.previousLine', keys: ['ArrowUp'], pad: ['Up'], when: 'choosing a line' },
    nextLine: { label: 'analysis.nextLine', keys: ['ArrowDown'], pad: ['Down'], when: 'choosing a line' },
    playLine: { label: 'analysis.playLine', keys: ['Enter'], pad: ['X'], when: 'choosing a line' },
  },
  3,
)

/** In the games whose boards are generated. */
export const GENERATED_COMMANDS = defineCommands(
  // Rebound keys are stored under this name.
  'dealt',
  {
    newGame: {
      label: 'command.newGame',
      menu: 'Game',
      group: 0,
      keys: ['n', 'Mod+n'],
      pad: ['R+Right'],
      featured: true,
    },
    playOn: { label: 'command.playOn', menu: 'Game', group: 0, keys: ['o'], pad: ['L+X'], featured: true },
    lessons: { label: 'lessons.title', menu: 'Game', group: 0, keys: ['k'], featured: true },
    enterId: { label: 'command.enterId', menu: 'Game', group: 2, keys: ['Mod+g'] },
    load: { label: 'command.load', menu: 'Game', group: 3, keys: ['Mod+o'] },
    save: { label: 'command.save', menu: 'Game', group: 3, keys: ['Mod+s'] },
    copyBoard: { label: 'command.copyBoard', menu: 'Edit', group: 3, keys: ['Mod+c'] },
    copyId: { label: 'command.copyId', menu: 'Edit', group: 3, keys: ['Mod+Shift+c'] },
    chooseType: { label: 'command.chooseType', keys: ['t'], pad: ['R+Up'], featured: true },
    custom: { label: 'command.custom', menu: 'Type', group: 9, keys: ['c'] },
  },
  0,
)

/** In the games whose scores are set beside the engine's. */
export const TARGET_COMMANDS = defineCommands(
  'target',
  {
    retryBoard: { label: 'targets.retryCommand', menu: 'Game', group: 1, keys: ['Shift+n'], pad: ['R+Left'] },
    watchEngine: { label: 'targets.watchCommand', menu: 'Coach', group: 0, keys: ['Shift+o'], pad: ['R+B'] },
  },
  0,
)

/** For a `KeyScope`, before a game's own tables. */
export const LEVEL_TABLES = [APP_COMMANDS, PLAY_COMMANDS, COACH_COMMANDS, ANALYSIS_COMMANDS]
export const GENERATED_TABLES = [...LEVEL_TABLES, GENERATED_COMMANDS]
