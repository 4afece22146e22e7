/** Importing Sokoban packs. */
export const SOKOBAN_IMPORT = {
  // Choosing what to import
  'import.title': 'Import levels',
  'import.chooserTitle': 'Import Sokoban levels',
  'import.formats':
    'Quadrille reads .sok, .txt, .xsb, .slc and .ssx files, also zipped or gzipped. You can also drop them on the window.',
  'import.chooseFiles': 'Choose files…',
  'import.chooseFolder': 'Choose a folder…',
  'import.pasteField': 'Or paste levels here',
  'import.importText': 'Import the text',
  'import.drop': 'Drop to import',
  'import.dropHelp': 'Sokoban packs, lists of Same Game IDs, folders or zip archives',

  // Web sites that have packs
  'import.sitesQuestion': 'Where can I find packs?',
  'import.sitesAnswer':
    'Authors share them free on the web. Quadrille never goes online itself: choose an address to copy it for your browser. David W. Skinner’s {pack} is the usual first pack.',
  'import.aboutSourcecode': 'Tens of thousands of levels, by pack',
  'import.aboutSokobanDk': 'Packs to download',
  'import.aboutLetsLogic': 'Packs and records from its members',
  'import.addressCopied': 'Address copied.',

  // Progress
  'import.status': 'Import',
  'import.running': 'Importing',
  'import.hasFinished': 'The import has finished',
  'import.show': 'Show',
  'import.wasCancelled': 'The import was cancelled.',
  'import.totals':
    'Read {levels, plural, one {# level} other {# levels}} in {packs, plural, one {# pack} other {# packs}}.',
  'import.packNotice': '{title}. {outcome}.',

  // What became of one pack. `counts` lists its levels, and then what is new.
  'import.added': 'Added: {counts}',
  'import.updated': 'Updated: {counts}',
  'import.unchanged': 'Already in the library: {counts}',
  'import.newLevels': '{count, plural, one {# new level} other {# new levels}}',
  'import.newSolutions': '{count, plural, one {# new solution} other {# new solutions}}',
  'import.newSnapshots': '{count, plural, one {# new snapshot} other {# new snapshots}}',
  'import.removedMissing': 'Removed {count, plural, one {# level} other {# levels}} that this file lacks.',
  'import.keptMissing': 'Kept {count, plural, one {# level} other {# levels}} that this file lacks.',

  // The summary
  'import.finished': 'Import finished',
  'import.cancelled': 'Import cancelled',
  'import.nothing': 'Nothing was imported',
  'import.noFiles': 'No .sok, .txt, .xsb, .slc, .ssx, .gz or .zip file was found there.',
  'import.files': 'Files',
  /** Stands in place of a file's name. */
  'import.pastedText': 'Pasted text',
  'import.outcomeOfFile': '{outcome}, from {file}',
  'import.skipped': 'Skipped: it holds no level.',
  'import.problemAtLine': 'Line {line}: {problem}',
  'import.levelBroken': 'Level {number}, {title}, cannot be played. {problem}',
  'import.moreProblems': 'And {count} more.',
  'import.removalOffer': 'Should the pack hold only what is in this file? Solutions stay either way.',
  'import.removeLevels': 'Remove {count, plural, one {# level} other {# levels}}',
  'import.keepLevels': 'Keep all levels',
  'import.whoseQuestion': '{count, plural, one {Is the solution your own?} other {Are the # solutions your own?}}',
  'import.whoseHelp': 'Your own count as solved. Other people’s are kept, but stay hidden until you ask for them.',
  'import.mine': 'Yes, mine',
  'import.notMine': 'No, someone else’s',
  'import.continue': 'Continue',

  // Refusals
  'import.offerExpired': 'That import is over. Import the file again.',
  'import.packChanged': 'That pack has changed or is no longer in the library.',
  'import.fileNotKept': 'The file of that pack was not kept. Import it again.',
  'import.noLevelInEncoding': 'In that encoding the file holds no level, so the pack was left as it is.',
  'import.encodingLosesLevels': 'In that encoding the pack would lose levels, so it was left as it is.',
} as const
