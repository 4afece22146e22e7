/** The Solutions screen, and the list of a level's solutions. */
export const SOKOBAN_SOLUTIONS = {
  // Commands
  'solutions.title': 'Solutions',
  'solutions.replayBest': 'Replay the fewest moves',
  'solutions.copyBest': 'Copy the fewest moves',
  'solutions.exportImprovedCommand': 'Export the solutions improved since last time…',
  'solutions.paste': 'Paste a solution…',

  // The screen
  'solutions.levelCount': '{count, plural, one {# solved level} other {# solved levels}}',
  'solutions.exportPack': 'Export pack',
  'solutions.exportImproved': 'Export improved',
  'solutions.library': 'Library',
  'solutions.searchField': 'Search title, pack or author',
  'solutions.unreadable': 'The solutions cannot be read',
  'solutions.noMatch': 'No solution matches',
  'solutions.none': 'No solutions yet',
  'solutions.noneHelp': 'Each level that you solve is kept here, to replay, copy or beat.',
  'solutions.chooseLevel': 'Choose a level',
  'solutions.showEveryones': 'Show everyone’s',
  'solutions.chosenLevel': 'Chosen level',
  'solutions.playLevel': 'Play level',

  // Filters
  'solutions.allPacks': 'All packs',
  'solutions.whose': 'Whose solutions',
  'solutions.mineAndSolvers': 'Mine and the solver’s',
  'solutions.onlyMine': 'Only mine',
  'solutions.onlySolvers': 'Only the solver’s',
  'solutions.otherPeoples': 'Other people’s',
  'solutions.everyones': 'Everyone’s',
  'solutions.order': 'Order',
  'solutions.newestFirst': 'Newest first',
  'solutions.inPackOrder': 'In pack order',
  'solutions.byTitle': 'By title',
  'solutions.mostMovesFirst': 'Most moves first',
  'solutions.mostPushesFirst': 'Most pushes first',

  // The list of solved levels
  'solutions.solvedLevels': 'Solved levels',
  'solutions.fewestMoves': 'Fewest moves',
  'solutions.fewestPushes': 'Fewest pushes',
  'solutions.row': '{title}, {pack}. Fewest moves: {fewestMoves}. Fewest pushes: {fewestPushes}',
  'solutions.place': '{pack} · {number}',
  'solutions.removedPack': '{pack} (removed)',
  'solutions.noPack': 'In no pack',

  // Where a solution came from
  'solutions.played': 'Played',
  'solutions.assisted': 'With help',
  'solutions.solver': 'Solver',
  'solutions.optimiser': 'Optimiser',
  'solutions.imported': 'Imported',
  'solutions.ownImport': 'Your import',

  // One level's solutions
  'solutions.ofLevel': 'Solutions of this level',
  'solutions.noneOfLevel': 'No solution is saved yet.',
  'solutions.showOthers': 'Show {count, plural, one {# solution} other {# solutions}} by others',
  'solutions.replay': 'Replay',
  'solutions.copy': 'Copy LuRd',
  'solutions.copyRunLength': 'Copy run-length',
  'solutions.copied': 'Solution copied.',
  'solutions.choose': 'Choose the solution of {counts}',
  'solutions.chooseHelp': 'Choose it, to optimise several together',
  'solutions.optimiseAll': 'Optimise all together…',
  'solutions.optimiseChosen': '{count, plural, one {Optimise the chosen one…} other {Optimise these # together…}}',
  'solutions.more': 'More',
  'solutions.claim': 'This is mine',
  'solutions.disclaim': 'Not mine',
  'solutions.confirmRemoval': 'Remove this solution?',
  'solutions.removal': 'The solution of {counts} will be gone from every copy of the level.',

  // Exporting what has improved
  'solutions.improvedFile': 'Improved solutions {day}',
  'solutions.noneImproved': 'None of these solutions has improved since the last export of improvements.',
  'solutions.improvedExported':
    'Wrote {solutions, plural, one {# solution} other {# solutions}} of {levels, plural, one {# level} other {# levels}} to {path}.',

  // Pasting a solution
  'solutions.pasteTitle': 'Paste a solution',
  'solutions.pasteField': 'Moves in LuRd',
  'solutions.pasteHelp': 'They are replayed on “{title}”, and kept if they solve it.',
  'solutions.pasteIsMine': 'This solution is my own',
  'solutions.checkAndKeep': 'Check and keep',
  'solutions.kept': 'Kept: {counts}.',
  'solutions.alreadyKept': 'Already kept: {counts}.',
  'solutions.newBest': 'That is a new best.',
} as const
