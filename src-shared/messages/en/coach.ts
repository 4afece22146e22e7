/** Hints, solving, winnability, rewinding and reviews. */
export const COACH = {
  'coach.review': 'Review',
  'coach.closeReview': 'Close review',
  'coach.solve': 'Solve',
  'coach.aimAt': 'Aim: {goal}',

  // While the coach thinks, and after.
  'coach.thinking': 'Thinking',
  'coach.stop': 'Stop',
  'coach.rewind': 'Rewind',
  'coach.thinkLonger': 'Think longer',
  'coach.playHint': 'Play it',
  'coach.positions': '{count, plural, one {# position} other {# positions}}',
  'coach.lookingForHint': 'Looking for a hint…',
  'coach.solving': 'Solving…',
  'coach.lookingBack': 'Looking back…',

  // Whether the game can still be won.
  'coach.winnable': 'Winnable',
  'coach.lost': 'Lost',
  'coach.unknown': 'Not yet known',
  'coach.checking': 'Checking…',
  'coach.winnabilityOff': 'Can I still win? Click to turn the light off.',
  'coach.winnabilityOn': 'Can I win?',

  // Remarks on a hint or a solution.
  'coach.wins': 'This wins.',
  'coach.forcesWin': 'This wins, whatever is played.',
  'coach.guess': 'No win found, so this is a guess.',
  'coach.cannotBeWon': 'This can no longer be won.',
  'coach.noWinFound': 'No win found in the time, but there may be one.',
  /** {label} names the value, such as "Pushes to win". */
  'coach.value':
    '{claim, select, estimate {{label}: {amount} (an estimate).} atMost {{label}: at most {amount}.} atLeast {{label}: at least {amount}.} thisLine {This line scores {amount}.} other {{label}: {amount}.}}',
  'coach.bestSoFar':
    '{claim, select, atMost {{label}: at most {amount}} atLeast {{label}: at least {amount}} thisLine {This line scores {amount}} other {{label}: {amount} (an estimate)}}',

  // Remarks on a rewind.
  'coach.neverWinnable': 'No position in this game can be won, even the first.',
  'coach.stillWinnable': 'You can still win from here.',
  'coach.notKnownLost': 'This position is not known to be lost, so nothing was taken back.',
  'coach.rewound':
    '{effortKind, select, push {Went back {count, plural, one {# push} other {# pushes}}, to the last winnable position.} turn {Went back {count, plural, one {# turn} other {# turns}}, to the last winnable position.} other {Went back {count, plural, one {# move} other {# moves}}, to the last winnable position.}}',
  'coach.rewoundUncertain':
    '{effortKind, select, push {Went back {count, plural, one {# push} other {# pushes}}, to the best place that could be found in the time.} turn {Went back {count, plural, one {# turn} other {# turns}}, to the best place that could be found in the time.} other {Went back {count, plural, one {# move} other {# moves}}, to the best place that could be found in the time.}}',

  // The review.
  'coach.aim': 'Aim',
  'coach.reviewing': 'Reviewing',
  'coach.costliestMoves': 'Moves that cost most',
  'coach.noWaste': 'No move was wasted.',
  'coach.noMistakeFound': 'No costly move was found.',
  'coach.valueForPlayer': '{label} for {name}',
  'coach.estimatedHeading': '{heading} (estimate)',
  'coach.chart': '{heading}, over the moves',
  'coach.betterMoveShown': 'A better move found is shown.',
  'coach.bestMoveShown': 'The best move found is shown.',

  // A mistake in the review. {move} is one of the first two, in bold.
  'coach.moveNumber': '{effortKind, select, push {Push {number}} turn {Turn {number}} other {Move {number}}}',
  'coach.playersMoveNumber':
    '{effortKind, select, push {Push {number}, {name}} turn {Turn {number}, {name}} other {Move {number}, {name}}}',
  'coach.threwWinAway': '{move} threw the win away',
  'coach.leftNoWin': '{move} left no way to win',
  'coach.cost':
    '{unit, select, advantage {{move} cost {count} of advantage} score {{move} cost {count, plural, one {# point} other {# points}}} push {{move} cost {count, plural, one {# push} other {# pushes}}} turn {{move} cost {count, plural, one {# turn} other {# turns}}} other {{move} cost {count, plural, one {# move} other {# moves}}}}',
  'coach.costAbout':
    '{unit, select, advantage {{move} cost about {count} of advantage} score {{move} cost about {count, plural, one {# point} other {# points}}} push {{move} cost about {count, plural, one {# push} other {# pushes}}} turn {{move} cost about {count, plural, one {# turn} other {# turns}}} other {{move} cost about {count, plural, one {# move} other {# moves}}}}',
} as const
