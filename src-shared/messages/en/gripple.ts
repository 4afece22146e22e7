export const GRIPPLE = {
  'gripple.title': 'Gripple',
  'gripple.turns': 'Turns',
  'gripple.goalSolve': 'Fewest turns',
  'gripple.turnsToWin': 'Turns to win',

  // Types of board.
  'gripple.presetShuffled': 'Shuffled',
  'gripple.presetFirstSteps': 'First steps: par 2',
  'gripple.presetEasy': 'Easy: par 4',
  'gripple.presetMedium': 'Medium: par 7',
  'gripple.presetHard': 'Hard: par 12',
  'gripple.presetHardest': 'Hardest: par 16',
  'gripple.distance': 'Turns from won',
  'gripple.distanceHelp': 'The length of the shortest solution, or 0 for a plain shuffle.',

  // For a screen reader.
  'gripple.red': 'red',
  'gripple.yellow': 'yellow',
  'gripple.blue': 'blue',
  'gripple.green': 'green',
  /** Each value is a list of four of the colours above. */
  'gripple.board':
    "Each quadrant's pegs, clockwise from its top left. The top left: {topLeft}; the top right: {topRight}; the bottom left: {bottomLeft}; the bottom right: {bottomRight}.",
  'gripple.turnedClockwise':
    '{region, select, topLeft {Turned the top left clockwise.} topRight {Turned the top right clockwise.} bottomLeft {Turned the bottom left clockwise.} bottomRight {Turned the bottom right clockwise.} other {Turned the centre clockwise.}}',
  'gripple.turnedAnticlockwise':
    '{region, select, topLeft {Turned the top left anticlockwise.} topRight {Turned the top right anticlockwise.} bottomLeft {Turned the bottom left anticlockwise.} bottomRight {Turned the bottom right anticlockwise.} other {Turned the centre anticlockwise.}}',
  'gripple.madeTurns': 'Made {count, plural, one {# turn} other {# turns}}.',
  'gripple.solved': 'Solved!',
  'gripple.quadrantsDone': '{count} of 4 quadrants done.',

  // Bad types, IDs and moves. {text} and {move} come with their quotation marks.
  'gripple.badParams': 'Gripple takes no parameters, or d1 to d{max} for a board that many turns from won, not {text}.',
  'gripple.badId': '{text} is not a Gripple ID, which is 16 of the letters R, Y, B and G.',
  'gripple.badPegCount':
    'A Gripple board has {colour, select, red {4 red pegs} yellow {4 yellow pegs} blue {4 blue pegs} other {4 green pegs}}, but this one has {count}.',
  'gripple.badMove': 'Move {number}, {move}, is not a region from 1 to 5 followed by + or -.',
} as const
