import { defineCommands, type KeyScope } from '../../../input/command'
import { APP_COMMANDS } from '../../../input/shell-commands'

/** On every screen. */
export const LIBRARY_COMMANDS = defineCommands(
  'library',
  {
    library: { label: 'library.title', menu: 'Go', group: 2, keys: ['Mod+l'] },
    solutions: { label: 'solutions.title', menu: 'Go', group: 2, keys: ['Mod+Shift+l'] },
    importPacks: { label: 'library.importLevels', menu: 'Game', group: 5, keys: ['Mod+i'] },
    importFiles: { label: 'library.importFiles', menu: 'Game', group: 5, keys: ['Mod+Shift+o'] },
    importFolder: { label: 'library.importFolder', menu: 'Game', group: 5 },
  },
  0,
)

export const SEARCH_COMMANDS = defineCommands('search', {
  search: { label: 'library.search', menu: 'Edit', group: 5, keys: ['Mod+f', '/'] },
})

export const BROWSE_COMMANDS = defineCommands('browse', {
  pasteLevels: { label: 'library.pasteLevels', menu: 'Edit', group: 3, keys: ['Mod+v'] },
  levelDetails: { label: 'library.levelDetails', menu: 'Level', group: 0, keys: ['i'], pad: ['Y'] },
  tableView: { label: 'table.command', menu: 'View', group: 0, keys: ['t'], pad: ['Select'] },
  nextPack: { label: 'library.nextPack', menu: 'Level', group: 1, keys: ['n'], pad: ['R+Down'], repeats: true },
  previousPack: { label: 'library.previousPack', menu: 'Level', group: 1, keys: ['p'], pad: ['R+Up'], repeats: true },
})

/** For the level that is chosen in the library, or is in play. */
export const MARK_COMMANDS = defineCommands('marks', {
  favourite: { label: 'marks.favourite', menu: 'Level', group: 5, keys: ['Mod+d', '*'] },
  editTags: { label: 'marks.editTags', menu: 'Level', group: 5, keys: ['Mod+Shift+n', '#'] },
})

export const SUGGEST_COMMANDS = defineCommands('suggest', {
  suggestLevel: { label: 'suggest.command', menu: 'Level', group: 0, keys: ['Shift+c'] },
})

export const PACK_COMMANDS = defineCommands('pack', {
  playPack: { label: 'library.playPack', menu: 'Level', group: 0, keys: ['Mod+Enter'], pad: ['X'] },
  aboutPack: { label: 'library.aboutPack', menu: 'Level', group: 2, keys: ['Shift+i'] },
  exportPack: { label: 'library.exportPack', menu: 'Level', group: 2, keys: ['Mod+s'] },
  renamePack: { label: 'library.renamePack', menu: 'Level', group: 3, keys: ['Mod+r'] },
  groupPack: { label: 'group.command', menu: 'Level', group: 3, keys: ['g'] },
  raisePack: { label: 'library.raisePack', menu: 'Level', group: 3, keys: ['Shift+ArrowUp'] },
  lowerPack: { label: 'library.lowerPack', menu: 'Level', group: 3, keys: ['Shift+ArrowDown'] },
  removePack: { label: 'library.removePack', menu: 'Level', group: 3, keys: ['Delete', 'Mod+Backspace'] },
})

export const SOLVED_COMMANDS = defineCommands('solved', {
  replayBest: { label: 'solutions.replayBest', menu: 'Level', group: 0, keys: ['Mod+Enter'], pad: ['X'] },
  copyBest: { label: 'solutions.copyBest', menu: 'Edit', group: 3, keys: ['Mod+c'] },
  exportImproved: { label: 'solutions.exportImprovedCommand', menu: 'Level', group: 2, keys: ['Mod+Shift+s'] },
  pasteSolution: { label: 'solutions.paste', menu: 'Edit', group: 3, keys: ['Mod+v'] },
  exportPack: { label: 'library.exportPack', menu: 'Level', group: 2, keys: ['Mod+s'] },
})

export const LIBRARY_KEY_SCOPES: KeyScope[] = [
  {
    title: 'library.title',
    tables: [APP_COMMANDS, SEARCH_COMMANDS, BROWSE_COMMANDS, MARK_COMMANDS, SUGGEST_COMMANDS, PACK_COMMANDS],
  },
  { title: 'solutions.title', tables: [APP_COMMANDS, SEARCH_COMMANDS, SOLVED_COMMANDS] },
]
