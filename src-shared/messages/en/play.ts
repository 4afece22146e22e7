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
} as const
