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

  // The coach. {pegs} is the last of these.
  'gripple.turnWins': 'This turn solves the board.',
  'gripple.turnNearer': 'This turn goes nearer: {turns, plural, one {# turn} other {# turns}} from solved.',
  'gripple.turnLevel': 'This turn gets no nearer: still {turns, plural, one {# turn} other {# turns}} from solved.',
  'gripple.turnFurther': 'This turn goes further away: {turns, plural, one {# turn} other {# turns}} from solved.',
  'gripple.ideaFinish': 'One turn solves the board.',
  'gripple.ideaGather':
    '{region, select, topLeft {Gather {pegs} in the top left.} topRight {Gather {pegs} in the top right.} bottomLeft {Gather {pegs} in the bottom left.} other {Gather {pegs} in the bottom right.}}',
  'gripple.pegsOfColour':
    '{colour, select, red {the red pegs} yellow {the yellow pegs} blue {the blue pegs} other {the green pegs}}',

  // Bad types, IDs and moves. {text} and {move} come with their quotation marks.
  'gripple.badParams': 'Gripple takes no parameters, or d1 to d{max} for a board that many turns from won, not {text}.',
  'gripple.badId': '{text} is not a Gripple ID, which is 16 of the letters R, Y, B and G.',
  'gripple.badPegCount':
    'A Gripple board has {colour, select, red {4 red pegs} yellow {4 yellow pegs} blue {4 blue pegs} other {4 green pegs}}, but this one has {count}.',
  'gripple.badMove': 'Move {number}, {move}, is not a region from 1 to 5 followed by + or -.',

  // On screen.
  'gripple.tagline': 'Turn the wheels until each holds one colour.',
  'gripple.picture': 'A Gripple board',
  'gripple.par': 'Par',
  'gripple.anticlockwise': 'Anticlockwise',
  'gripple.clockwise': 'Clockwise',
  'gripple.captionPad': 'Choose a wheel with {keys}.',
  'gripple.captionMouse': 'Click or drag a wheel, or choose it with {keys}.',
  'gripple.selected':
    '{region, select, topLeft {Selected the top left.} topRight {Selected the top right.} bottomLeft {Selected the bottom left.} bottomRight {Selected the bottom right.} other {Selected the centre.}}',

  // Commands.
  'gripple.turnAnticlockwise': 'Turn anticlockwise',
  'gripple.turnClockwise': 'Turn clockwise',
  'gripple.selectPrevious': 'Select the previous region',
  'gripple.selectNext': 'Select the next region',
  'gripple.reshuffle': 'Reshuffle',
  'gripple.select':
    '{region, select, topLeft {Select the top left} topRight {Select the top right} bottomLeft {Select the bottom left} bottomRight {Select the bottom right} other {Select the centre}}',

  // How to play.
  'gripple.rulesAim':
    'Turn the wheels until each of the four corner wheels holds pegs of one colour. Any colour can go in any corner. The fifth wheel, in the centre, carries pegs from one corner to the next.',
  'gripple.rulesTurning': 'Turning',
  'gripple.rulesClick': 'Click the right of a wheel to turn it clockwise, or its left to turn it anticlockwise.',
  'gripple.rulesDrag': 'Or drag it round, or scroll over it.',
  'gripple.rulesKeys': 'Or choose a wheel with {selectKeys}, and turn it with {turnKeys}.',
  'gripple.rulesScoring': 'Scoring',
  'gripple.rulesPar':
    'Every quarter turn counts one, and fewer is better. Par is the fewest that can solve your board.',
  'gripple.rulesSoluble':
    'Every board can be solved, in 16 turns at most. For an easy start, choose a low par under Type.',
  'gripple.rulesUndo': 'Undo takes a turn back, and Hint shows a perfect one. Both are marked on your score.',
} as const
