/** Trying to get home only the boxes that lose a game. */
export const SOKOBAN_FREE_BOXES = {
  'sokoban.free.command': 'Try just the stuck boxes',
  'sokoban.free.button': '{count, plural, one {Try just this box} other {Try just these boxes}}',
  'sokoban.free.title': '{count, plural, one {Just this box} other {Just these boxes}}',
  'sokoban.free.subtitle': 'Nothing here is saved',
  'sokoban.free.caption':
    '{count, plural, one {Only this box is left. Push it as you like: it cannot reach any goal.} other {Only these # boxes are left. Push them as you like: they cannot all reach a goal.}}',
  'sokoban.free.captionInReverse':
    '{count, plural, one {Only this box is left. You cannot pull it to a goal and still get back to the start.} other {Only these # boxes are left. You cannot pull them all to goals and still get back to the start.}}',
  'sokoban.free.home': 'On goals',
  'sokoban.free.return': 'Back to my game',
  'sokoban.free.badSquares': 'The boxes and the player must be on the floor of the level.',
} as const
