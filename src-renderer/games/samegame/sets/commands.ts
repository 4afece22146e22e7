import { defineCommands } from '../../../input/command'

/** On every screen. */
export const OPEN_SETS_COMMANDS = defineCommands(
  'sets',
  {
    boardSets: { label: 'sets.title', menu: 'Go', group: 2 },
    importSet: { label: 'sets.import', menu: 'Game', group: 5 },
  },
  0,
)

export const SET_COMMANDS = defineCommands('set', {
  playSet: { label: 'sets.play', menu: 'Level', group: 0, keys: ['Mod+Enter'], pad: ['X'] },
  nextSet: { label: 'sets.nextSet', menu: 'Level', group: 1, keys: ['n'], pad: ['R+Down'] },
  previousSet: { label: 'sets.previousSet', menu: 'Level', group: 1, keys: ['p'], pad: ['R+Up'] },
  renameSet: { label: 'sets.rename', menu: 'Level', group: 2, keys: ['Mod+r'] },
  removeSet: { label: 'sets.remove', menu: 'Level', group: 2, keys: ['Delete', 'Mod+Backspace'] },
})

export const SET_BOARD_COMMANDS = defineCommands('setBoard', {
  nextBoard: { label: 'sets.nextBoard', menu: 'Level', group: 0, keys: ['n'], pad: ['R+Right'] },
  allBoards: { label: 'sets.allBoards', menu: 'Level', group: 0, keys: ['t'], pad: ['R+Up'] },
})
