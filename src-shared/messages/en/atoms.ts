export const ATOMS = {
  'atoms.title': 'Exploding Atoms',
  'atoms.score': 'Atoms',
  'atoms.goalWin': 'Win',
  'atoms.advantage': 'Advantage',

  // Types of board.
  'atoms.presetClassic': 'Classic: 8×8',
  'atoms.presetQuick': 'Quick: 5×5',
  'atoms.presetWide': 'Wide: 9×6',
  'atoms.presetThree': 'Three players: 8×8',
  'atoms.presetFour': 'Four players: 10×10',
  'atoms.presetSix': 'Six players: 12×12',
  'atoms.players': 'Players',

  // The computer's strengths, weakest first. They also name its seats.
  'atoms.beginner': 'Beginner',
  'atoms.casual': 'Casual',
  'atoms.skilled': 'Skilled',
  'atoms.expert': 'Expert',
  'atoms.master': 'Master',

  // For a screen reader.
  'atoms.board': '{width} by {height} atoms.',
  /** {scores} is a list of the next two messages. */
  'atoms.held': 'Atoms held: {scores}.',
  'atoms.playerHolds': '{name} {atoms}',
  'atoms.playerOut': '{name} out',
  'atoms.winnerIs': 'Winner: {name}.',
  'atoms.moverIs': 'To move: {name}.',
  'atoms.madeMoves': '{count, plural, one {# move} other {# moves}}.',
  'atoms.played': '{name} played column {column}, row {row}.',
  'atoms.playedAndExploded': '{name} played column {column}, row {row}, which exploded.',

  // Bad types and moves. {text} and {move} come with their quotation marks.
  'atoms.badParams': '{text} is not a width, height and number of players, such as 8x8p2.',
  'atoms.badWidth': 'Width must be from {min} to {max} in {text}.',
  'atoms.badHeight': 'Height must be from {min} to {max} in {text}.',
  'atoms.badPlayers': 'Players must be from {min} to {max} in {text}.',
  'atoms.moveAfterEnd': 'Move {number}, {move}, comes after the end of the game.',
  'atoms.moveOffBoard': 'Move {number}, {move}, is not an x,y on this {width}x{height} board.',
  'atoms.moveOnRival': "Move {number}, {move}, is another player's atom.",
} as const
