/** What surrounds any board: undo, the timeline, branches, new games, the coach. */
export const PLAY = {
  // Names that several games use.
  'play.width': 'Width',
  'play.height': 'Height',
  /** The name of a seat that nobody has named. */
  'play.numberedPlayer': 'Player {number}',
  /** The name of a second or later computer player of one strength, such as "Casual 2". */
  'play.numberedComputer': '{strength} {number}',

  // Refused requests. {text}, {name} and {goal} come with their quotation marks.
  'play.unknownGame': 'There is no game called {name}.',
  'play.unknownGoal': '{game} has no goal {goal}. Its goals are: {known}.',
  'play.sessionClosed': 'That game is no longer open.',
  'play.recordingTakesNoMoves': 'A recording takes no moves.',
  'play.computersTurn': "It is the computer's turn.",
  'play.changedMeanwhile': 'The game changed while the moves were being checked, so they were not played.',
  'play.noSuchLine': 'The history has no such line.',
  'play.scoreGone': 'That score is no longer stored.',
  'play.idMissing': 'Enter a game ID or a seed.',
  'play.idAlreadySolved': 'That board is already solved.',
  'play.idOfOtherGame': 'That is an ID for {game}. Open that game, then enter it there.',
  'play.paramsIgnoredText': '{text} means nothing in a {game} type.',
  'play.enterWholeNumber': 'Enter a whole number from {min} to {max}.',
  'play.chooseOption': 'Choose one of the options.',
  'play.chooseOnOrOff': 'Choose on or off.',

  // Save files.
  'play.ownSaveFilter': 'Quadrille games',
  'play.anySaveFilter': 'Saved games',
  'play.notASave': 'The file is not a saved game.',
  'play.saveTooLarge': 'The file is larger than the limit of {megabytes} MB for a saved game.',
  'play.saveTooNew': 'The game was saved by a newer version of Quadrille.',
  'play.saveOfUnknownGame': 'The file holds a game that this version does not have: {name}.',
  'play.saveOfOtherGame': 'That is a game of {game}. Open that game, then load it there.',
  'play.saveNotJson': 'The saved game is damaged: it is cut short or is not valid JSON.',
  'play.saveBadField': 'The saved game is damaged: "{field}" is missing or wrong.',
  'play.saveBadStep': 'The saved game is damaged: step {step} does not follow on from its parent.',
  'play.saveBadPosition': 'The saved game is damaged: its position is outside its history.',

  /** For a screen reader, before the description of the position. */
  'play.undone': 'Undone.',

  // The toolbar and the timeline.
  'play.controls': 'Controls',
  'play.new': 'New',
  'play.type': 'Type',
  'play.timeline': 'Timeline',
  'play.pausePlayback': 'Pause',
  'play.startPlayback': 'Play',
  'play.timelineMove': 'Move',
  'play.speed': 'Speed',
  'play.timelinePosition': '{ply, number} / {length, number}',
  'range.title': 'Marked range',
  'range.moves': '{count, plural, one {Move {first, number}} other {Moves {first, number}–{last, number}}}',
  'range.markFrom': 'Start a range here',
  'range.markTo': 'End the range here',
  'range.clear': 'Clear the range',
  'range.handle.from': 'Start of the range',
  'range.handle.to': 'End of the range',
  'range.none': 'Mark a range on the timeline first.',
  'range.noMoveAfter': 'Go back to where the range should start.',
  'range.noMoveBefore': 'Go on to where the range should end.',
  'play.speedFactor': '{speed, number, ::group-off}×',
  'play.gotIt': 'Got it',
  'play.howToPlay': 'How to play {game}',

  // Branches.
  'play.branches': 'Branches',
  'play.branchesHelp': 'Undo, then play something else, and the old line stays here for you to go back to.',
  'play.branchFromStart': 'From the start',
  'play.listingBranches': 'Listing the branches',
  'play.closeBranches': 'Close branches',
  'play.branchFork': 'Leaves line {line} after move {move}',
  'play.branch': 'Line {line}: {moves, plural, one {# move} other {# moves}}',

  // Starting a game.
  'play.customGame': 'Custom game',
  'play.start': 'Play',
  'play.enterName': 'Enter a name.',
  'play.nameTaken': 'Another player has this name.',
  'play.seatPerson': 'A person',
  'play.seatPlayer': 'Who plays seat {number}',
  'play.seatComputer': 'Computer: {strength}',
  'play.typeOfGame': 'Type of game',
  'play.custom': 'Custom…',
  'play.idOrSeed': 'Game ID or seed',
  'play.gameId': 'Game ID',
  'play.gameIdHelp': 'An ID is one exact board. This one is the game on the table.',
  'play.seed': 'Seed',
  'play.seedHelp': 'Or any word: it deals the same board of this type for everyone.',
  'play.generating': 'Making a board',

  // During a game.
  'play.gameSaved': 'Game saved.',
  'play.boardCopied': 'Board copied.',
  'play.idCopied': 'Game ID copied.',
  'play.earlierGame': 'An earlier game',
  'play.returnToLatest': 'Return to the latest',
  'play.gamesBack': '{count, plural, one {# game back.} other {# games back.}}',
  'play.cursorUp': 'Cursor up',
  'play.cursorDown': 'Cursor down',
  'play.cursorLeft': 'Cursor left',
  'play.cursorRight': 'Cursor right',

  // The end of a game.
  'play.youWin': 'You win!',
  'play.gameOver': 'Game over',
  'play.playAgain': 'Play again',
  'play.playerWins': '{name} wins!',
  'play.scoreSaved': 'Saved.',
  'play.scoreSavedHelped': 'Saved, marked for engine help.',
  'play.scoreSavedUndone': 'Saved, marked for undo.',
  'play.scoreNewBest': 'A new best!',
  /** {label} names the score, such as "Turns". */
  'play.finalScore': '{label}: {score, number}.',
} as const
