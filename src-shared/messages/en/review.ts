/** The review of a game, and trying its mistakes again. */
export const REVIEW = {
  'review.close': 'Close review',
  'review.aim': 'Aim',
  'review.reviewing': 'Reviewing',
  'review.thinkLonger': 'Think longer',
  'review.chanceFor': 'Chance of winning for {name}',
  'review.estimatedHeading': '{heading} (estimate)',
  'review.chart': '{heading}, over the moves',
  'review.noGraph': 'The coach has not found a way to win yet, so there is no graph.',
  'review.mistakeGone': 'The review has changed, and no longer lists that move.',

  // How much is known.
  'review.judged':
    '{effortKind, select, push {{judged, number} of {total, plural, one {# push} other {# pushes}} judged} pull {{judged, number} of {total, plural, one {# pull} other {# pulls}} judged} turn {{judged, number} of {total, plural, one {# turn} other {# turns}} judged} other {{judged, number} of {total, plural, one {# move} other {# moves}} judged}}',
  'review.nothingToJudge':
    '{effortKind, select, push {There is no push to judge yet.} pull {There is no pull to judge yet.} turn {There is no turn to judge yet.} other {There is no move to judge yet.}}',
  'review.noneJudged': 'The coach cannot tell yet whether these moves were good.',
  'review.restUnjudged': 'The moves that are not judged may hide mistakes.',
  'review.noMistakeFound': 'No mistake was found, but a longer look might find one.',
  'review.noMistake':
    '{effortKind, select, push {No push was a mistake.} pull {No pull was a mistake.} turn {No turn was a mistake.} other {No move was a mistake.}}',
  'review.neverWinnable': 'This game could not be won, even at the start.',

  // A mistake in the list. {move} is one of the first three, in bold.
  'review.mistakes': 'Moves that cost most',
  'review.chooseOne': 'Choose one to try it again.',
  'review.moveNumber':
    '{effortKind, select, push {Push {number}} pull {Pull {number}} turn {Turn {number}} other {Move {number}}}',
  'review.playersMoveNumber':
    '{effortKind, select, push {Push {number}, {name}} pull {Pull {number}, {name}} turn {Turn {number}, {name}} other {Move {number}, {name}}}',
  'review.moveNumbers':
    '{effortKind, select, push {Pushes {first} to {last}} pull {Pulls {first} to {last}} turn {Turns {first} to {last}} other {Moves {first} to {last}}}',
  'review.threwWin': '{move} threw the win away',
  'review.lostBy': '{move} left no way to win, if there was one before',
  'review.repetition': '{move} only came back to the same position',
  'review.chanceFell': '{move} took the estimated chance of winning from {before} to {after}',
  'review.cost':
    '{unit, select, score {{move} cost {count, plural, one {# point} other {# points}}} push {{move} cost {count, plural, one {# push} other {# pushes}}} pull {{move} cost {count, plural, one {# pull} other {# pulls}}} turn {{move} cost {count, plural, one {# turn} other {# turns}}} other {{move} cost {count, plural, one {# move} other {# moves}}}}',
  'review.costAbout':
    '{unit, select, score {{move} cost about {count, plural, one {# point} other {# points}}} push {{move} cost about {count, plural, one {# push} other {# pushes}}} pull {{move} cost about {count, plural, one {# pull} other {# pulls}}} turn {{move} cost about {count, plural, one {# turn} other {# turns}}} other {{move} cost about {count, plural, one {# move} other {# moves}}}}',

  // Trying again.
  'review.invitation': 'Your move is marked. Can you find a better one?',
  'review.judging': 'Looking at your try…',
  'review.good': 'Yes! That is as good as the best move found.',
  'review.stillWins': 'Yes! From here you can still win.',
  'review.worse': 'The coach found a better move than that.',
  'review.stillLoses': 'That cannot win either.',
  'review.same': 'That is the move you made before.',
  'review.unknown': 'The coach cannot tell whether that is better.',
  'review.betterShown': 'Here is a better move.',
  'review.noBetterKnown': 'The coach has not found a better move here.',
  'review.noOtherMistake': 'The review lists no other mistake.',
  'review.chooseFirst': 'Choose a mistake in the review first.',
  'review.noReason': 'The coach has no reason to show here.',
  'review.tryFirst': 'Try a move first.',
  'review.tryAgain': 'Try again',
  'review.nextMistake': 'Next mistake',
  'review.explain': 'Why?',
  'review.explainCommand': 'Show why it is a mistake',
  'review.show': 'Show me',
  'review.showCommand': 'Show a better move',
  'review.playShown': 'Play it',
  'review.keep': 'Play on',
  'review.keepCommand': 'Play on from this try',
  'review.backToGame': 'Back to the game',
} as const
