/** Trying to get home only the boxes that lose a game. */
export const SOKOBAN_FREE_BOXES = {
  'sokoban.free.command': 'Try just the stuck boxes',
  'sokoban.free.button': '{count, plural, one {Try just this box} other {Try just these boxes}}',
  'sokoban.free.title': '{count, plural, one {Just this box} other {Just these boxes}}',
  'sokoban.free.subtitle': 'Nothing here is saved',
  'sokoban.free.caption':
    '{count, plural, one {The other boxes are gone. Try it: this one still cannot reach any goal.} other {The other boxes are gone. Try it: these # still cannot all reach goals.}}',
  'sokoban.free.home': 'On goals',
  'sokoban.free.return': 'Back to my game',
  'sokoban.free.badSquares': 'The boxes and the player must be on the floor of the level.',
} as const
