import { defineCommands } from './command'

/** On every screen. */
export const APP_COMMANDS = defineCommands(
  'app',
  {
    mainMenu: { label: 'Main menu', menu: 'Go', group: 0, keys: ['Mod+k'], pad: ['Start'] },
    back: { label: 'Back', menu: 'Go', group: 0, keys: ['Escape'] },
    home: { label: 'Home', menu: 'Go', group: 0, keys: ['Mod+Shift+h'], featured: true },
    scores: { label: 'Scores', menu: 'Go', group: 8, keys: ['Mod+Shift+t'] },
    settings: { label: 'Settings', menu: 'Game', group: 9, keys: ['Mod+,'], featured: true },
    quit: { label: 'Quit', menu: 'Game', group: 10, keys: ['Mod+q'], always: true, featured: true },
    sound: { label: 'Sound', menu: 'View', group: 9, keys: ['Mod+Shift+m'] },
    fullScreen: { label: 'Full screen', menu: 'View', group: 9, keys: ['Mod+Shift+f'] },
    shortcuts: { label: 'Keys and gamepad', menu: 'Help', group: 1, keys: ['?'] },
    about: { label: 'About Quadrille', menu: 'Help', group: 9 },
  },
  0,
)

/** Wherever a board is played or watched. */
export const PLAY_COMMANDS = defineCommands(
  'play',
  {
    undo: { label: 'Undo', menu: 'Edit', group: 0, keys: ['u', 'Backspace', 'Mod+z'], pad: ['A'], repeats: true },
    redo: { label: 'Redo', menu: 'Edit', group: 0, keys: ['Mod+y', 'Mod+Shift+z'], pad: ['R+A'], repeats: true },
    restart: { label: 'Restart', menu: 'Game', group: 1, keys: ['r'], pad: ['L+R'], featured: true },
    next: { label: 'Next', keys: ['Enter'], pad: ['X'], when: 'over' },
    playPause: { label: 'Play or pause', menu: 'Edit', group: 2, keys: ['p'], pad: ['R+X'] },
    stepBack: { label: 'Step a replay back', keys: ['ArrowLeft'], pad: ['Left'], repeats: true, when: 'watching' },
    stepOn: { label: 'Step a replay on', keys: ['ArrowRight'], pad: ['Right'], repeats: true, when: 'watching' },
    faster: { label: 'Play a replay faster', keys: ['ArrowUp'], pad: ['Up'], when: 'watching' },
    slower: { label: 'Play a replay slower', keys: ['ArrowDown'], pad: ['Down'], when: 'watching' },
    timeline: { label: 'Timeline', menu: 'View', group: 1, keys: ['Mod+t'] },
    branches: { label: 'Branches', menu: 'View', group: 1, keys: ['Mod+b'] },
    rules: { label: 'How to play', menu: 'Help', group: 0, keys: ['Mod+Shift+r'], featured: true },
  },
  0,
)

export const COACH_COMMANDS = defineCommands(
  'coach',
  {
    hint: { label: 'Hint', menu: 'Coach', group: 0, keys: ['h'], pad: ['Y'] },
    solve: { label: 'Solve from here', menu: 'Coach', group: 0, keys: ['Shift+h'], pad: ['R+Y'] },
    light: { label: 'Can I still win?', menu: 'Coach', group: 1, keys: ['l'] },
    rewind: { label: 'Rewind to the last winnable position', menu: 'Coach', group: 1, keys: ['Shift+l'], pad: ['L+Y'] },
    review: { label: 'Review the game', menu: 'Coach', group: 1, keys: ['v'] },
    stop: { label: 'Stop thinking', menu: 'Coach', group: 2, keys: ['Mod+.'] },
    allowHelp: { label: 'Allow help between players', menu: 'Coach', group: 9 },
  },
  0,
)

/** In the games whose boards are generated. */
export const GENERATED_COMMANDS = defineCommands(
  'generated',
  {
    newGame: { label: 'New game', menu: 'Game', group: 0, keys: ['n', 'Mod+n'], pad: ['R+Right'], featured: true },
    playOn: { label: 'Play on from here', menu: 'Game', group: 0, keys: ['o'], pad: ['L+X'], featured: true },
    enterId: { label: 'Enter a game ID or seed…', menu: 'Game', group: 2, keys: ['Mod+g'] },
    load: { label: 'Load a game…', menu: 'Game', group: 3, keys: ['Mod+o'] },
    save: { label: 'Save the game…', menu: 'Game', group: 3, keys: ['Mod+s'] },
    copyBoard: { label: 'Copy the board as text', menu: 'Edit', group: 3, keys: ['Mod+c'] },
    copyId: { label: 'Copy the game ID', menu: 'Edit', group: 3, keys: ['Mod+Shift+c'] },
    chooseType: { label: 'Choose a type…', keys: ['t'], pad: ['R+Up'], featured: true },
    custom: { label: 'Custom…', menu: 'Type', group: 9, keys: ['c'] },
  },
  0,
)

/** For a `KeyScope`, before a game's own tables. */
export const LEVEL_TABLES = [APP_COMMANDS, PLAY_COMMANDS, COACH_COMMANDS]
export const GENERATED_TABLES = [...LEVEL_TABLES, GENERATED_COMMANDS]
