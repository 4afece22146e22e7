/** The title and idea of each lesson in Same Game, and the captions of its demonstration. */
export const SAMEGAME_LESSONS = {
  'lesson.samegame.groups': 'Pop a group',
  'lesson.samegame.groups.idea': 'Tiles of one colour that touch make a group. Pop every group to clear the board.',
  'lesson.samegame.groups.touch': 'These four red hearts touch side by side, so they are a group.',
  'lesson.samegame.groups.pop': 'Pop the group, and all of it goes.',
  'lesson.samegame.groups.clear': 'Pop the last group. An empty board wins!',

  'lesson.samegame.falling': 'Tiles fall',
  'lesson.samegame.falling.idea': 'A tile on its own cannot be popped. Make the lone tiles fall onto their partners.',
  'lesson.samegame.falling.alone': 'These two hearts do not touch, so neither can be popped.',
  'lesson.samegame.falling.fall': 'Pop the blue group between them, and the top row falls.',
  'lesson.samegame.falling.pairs': 'Now every tile has a partner.',

  'lesson.samegame.columns': 'Gaps close',
  'lesson.samegame.columns.idea': 'When a column is empty, the rest slide to the left. Bring the two sides together.',
  'lesson.samegame.columns.wall': 'A blue wall keeps the two sides apart.',
  'lesson.samegame.columns.slide': 'Pop the whole column, and the gap closes.',
  'lesson.samegame.columns.pairs': 'The two sides have met.',

  'lesson.samegame.bigger': 'Bigger is better',
  'lesson.samegame.bigger.idea': 'One big group scores far more than two small ones. Join groups before you pop them.',
  'lesson.samegame.bigger.small': 'Pop three hearts at a time, and each group scores just 1 point.',
  'lesson.samegame.bigger.join': 'Start again, and pop the blue wall first.',
  'lesson.samegame.bigger.big': 'The same six hearts, all at once, score 16 points!',

  'lesson.samegame.noneAlone': 'Leave nobody behind',
  'lesson.samegame.noneAlone.idea':
    'The last tile of a colour can never be popped. Before you pop a group, look for a tile that it would leave alone.',
  'lesson.samegame.noneAlone.hasty': 'There are three hearts. Watch what happens if we pop only two.',
  'lesson.samegame.noneAlone.stranded': 'This heart is the last one. It can never go.',
  'lesson.samegame.noneAlone.wait': 'Start again, and let the third heart fall to its friends.',
  'lesson.samegame.noneAlone.together': 'Now all three go together.',

  'lesson.samegame.topFirst': 'Top first',
  'lesson.samegame.topFirst.idea': 'Popping low down can break up the groups above. Here, work from the top.',
  'lesson.samegame.topFirst.low': 'The hearts are standing on the blue group. Watch them when it goes.',
  'lesson.samegame.topFirst.broken': 'One heart fell too far, and their group is broken.',
  'lesson.samegame.topFirst.top': 'Start again. Pop the top group first, and nothing breaks.',

  'lesson.samegame.digDown': 'Dig underneath',
  'lesson.samegame.digDown.idea':
    'Sometimes you want tiles to fall. Pop a low group to drop the tiles above it into place.',
  'lesson.samegame.digDown.apart': 'This blue tile is cut off from the other two.',
  'lesson.samegame.digDown.dig': 'Dig out the stars underneath, and the hearts line up.',
  'lesson.samegame.digDown.join': 'Dig again, and the blue tiles meet.',

  'lesson.samegame.smallFirst': 'Small ones first',
  'lesson.samegame.smallFirst.idea':
    'The biggest group is not always the best move. Let it wait, and see what the small ones bring it.',
  'lesson.samegame.smallFirst.greedy': 'That big yellow group looks too good to miss.',
  'lesson.samegame.smallFirst.stuck': 'But now nothing touches. The board is stuck.',
  'lesson.samegame.smallFirst.small': 'Start again with the little blue pair.',
  'lesson.samegame.smallFirst.clear': 'The big group is still there, and now the hearts meet too.',

  'lesson.samegame.saveColour': 'Save a colour',
  'lesson.samegame.saveColour.idea':
    'Pick the colour with the most tiles, and pop it last. Save every heart for one huge pop.',
  'lesson.samegame.saveColour.pick': 'There are more hearts than anything else. Leave them all alone.',
  'lesson.samegame.saveColour.others': 'Pop only the other colours.',
  'lesson.samegame.saveColour.pop': 'Eight hearts in one group score 36 points!',

  'lesson.samegame.lookAhead': 'Look ahead',
  'lesson.samegame.lookAhead.idea':
    'Only one first move clears this board. Find the lone tiles, and work out what gives each a partner.',
  'lesson.samegame.lookAhead.lone': 'First find the tiles that have no partner.',
  'lesson.samegame.lookAhead.plan': 'The stars are all together, so they can go. Then the pair of hearts.',
  'lesson.samegame.lookAhead.clear': 'That brings the lone blue tile home, and then the last two hearts.',
} as const
