/** What can be wrong with a Sokoban level, its moves, or the file that holds them. */
export const SOKOBAN_FORMATS = {
  // Why a level cannot be played. The database keeps these in English: see `storedProblem`.
  'formats.noPlayer': 'The level has no player.',
  'formats.manyPlayers': 'The level has {count, plural, one {{count} player} other {{count} players}}.',
  'formats.wallGap': 'The outer wall has a gap.',
  'formats.boxesAndGoals':
    'The room has {boxes, plural, one {{boxes} box} other {{boxes} boxes}} but {goals, plural, one {{goals} goal} other {{goals} goals}}.',
  'formats.noBox': 'The room has no box.',
  'formats.levelTooLarge': 'The level is larger than the limit of {side}x{side} squares.',
  'formats.hexagonal': 'This is a hexagonal (Hexoban) level, and Quadrille plays only square ones.',
  'formats.notASquare': 'Row {row} holds {character}, which is not a square.',
  'formats.malformedRows': 'The run-length rows are malformed. {reason}',

  // Run-length coding, in which 3(lr) stands for lrlrlr.
  'formats.zeroCount': 'A count starts with 0.',
  'formats.trailingCount': 'The last count has nothing to repeat.',
  'formats.bracketsTooDeep': 'Brackets are nested deeper than the limit of {limit}.',
  'formats.strayBracket': 'A closing bracket is out of place.',
  'formats.unclosedBracket': 'A bracket is never closed.',

  // Moves
  'formats.noMoves': 'There are no moves to check.',
  'formats.notAMove': 'Moves are the letters l, u, r and d, but these hold {character}.',
  'formats.tooManyMoves': 'The moves are more than the limit of {limit, number}.',
  'formats.manyPositionMarks': 'The moves mark more than one current position.',
  'formats.reverseGame': 'These moves are a reverse-mode game, which cannot be played forwards.',
  'formats.movesLeftOut': 'These moves were left out. {reason}',
  'formats.levelBroken': 'The level is broken.',
  'formats.movesDoNotSolve': 'They do not solve the level.',
  'formats.noBoxThere': 'There is no box on {from} to push.',
  'formats.noBoxPath': 'The box on {from} cannot be pushed to {to}.',
  'formats.keptAsSnapshot': 'This solution does not solve its level, so it was kept as a snapshot.',

  // Files
  'formats.empty': 'It is empty.',
  'formats.notText': 'This is not a text file.',
  'formats.webPage': 'This is a web page, with no Sokoban level in it.',
  'formats.noLevel':
    'No Sokoban level was found. A level is drawn with # for walls, @ for the player, $ for boxes and . for goals.',
  'formats.tabsGuessed': 'The board holds tabs, whose width had to be guessed.',
  'formats.unknownEncoding': 'No encoding is called {name}. Try utf-8, windows-1252, shift_jis or gbk.',
  'formats.xmlDamaged': 'The XML is damaged: {cause}',
  'formats.xmlUnreadable': 'The XML is too damaged to read. Line {line}: {cause}',
  'formats.xmlTooDeep': 'The XML is nested deeper than the limit of {limit}.',
  'formats.noSuchFile': 'There is no such file or folder.',
  'formats.noPermission': 'You do not have permission to read it.',
  'formats.unreadableFolder': 'It is a folder that cannot be read as a pack.',

  // Limits
  'formats.fileTooLarge': 'The file is larger than the limit of 64 MB.',
  'formats.tooLargeExpanded': 'The file is larger than the limit of 64 MB once its boards and moves are expanded.',
  'formats.tooLargeUnzipped': 'The file is larger than the limit of 64 MB once unzipped.',
  'formats.tooManyLevels': 'The file has more than the limit of {limit, number} levels.',
  'formats.tooManyLines': 'The file has more than the limit of {limit, number} lines.',
  'formats.tooManyElements': 'The file has more than the limit of {limit, number} elements.',
  'formats.tooManyGames':
    'The file has more than the limit of {limit, number} saved games, counting wrong ones and those of large levels as several.',

  // Archives
  'formats.notZip': 'Only zip archives and single gzipped files can be read. Unpack this one first.',
  'formats.zipTooDeep': 'Archives are nested deeper than the limit of {limit}.',
  'formats.zipHasNoPack': 'The archive holds no .sok, .txt, .xsb, .slc or .ssx file.',
  'formats.zipTooLarge': 'Unzipped, the archive is larger than the limit of 256 MB in all, at 64 MB a file.',
  'formats.zipEncrypted': 'It is locked with a password. Unzip it first.',
  'formats.gzipDamaged': 'The gzipped file is damaged ({cause}).',
  'formats.zipDamaged': 'The zip archive is damaged or of a kind that cannot be read ({cause}).',

  // Text encodings, by script or region
  'encoding.unicode': 'Unicode ({name})',
  'encoding.western': 'Western ({name})',
  'encoding.centralEuropean': 'Central European ({name})',
  'encoding.baltic': 'Baltic ({name})',
  'encoding.cyrillic': 'Cyrillic ({name})',
  'encoding.greek': 'Greek ({name})',
  'encoding.turkish': 'Turkish ({name})',
  'encoding.hebrew': 'Hebrew ({name})',
  'encoding.arabic': 'Arabic ({name})',
  'encoding.japanese': 'Japanese ({name})',
  'encoding.simplifiedChinese': 'Simplified Chinese ({name})',
  'encoding.traditionalChinese': 'Traditional Chinese ({name})',
  'encoding.korean': 'Korean ({name})',

  // Making a level from its solution.
  'formats.levelOfMoves.tooLong': 'A level can be made from at most {limit, number} moves.',
  'formats.levelOfMoves.noPush': 'These moves have no push. Write pushes in capitals, as in rrUL.',
  'formats.levelOfMoves.tooLarge': 'These moves need a level more than {side} squares wide or high.',
  'formats.levelOfMoves.walksIntoBox':
    'No level fits. Move {number, number}, “{move}”, walks into a box that was pushed there. A push is a capital.',
  'formats.levelOfMoves.nothingToPush':
    'No level fits. Move {number, number}, “{move}”, pushes where no box can be: earlier moves left that square empty.',
  'formats.levelOfMoves.blocked': 'No level fits. Move {number, number}, “{move}”, pushes a box into another.',
} as const
