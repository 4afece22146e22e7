/** The title and idea of each lesson in Gripple, and the captions of its demonstration. */
export const GRIPPLE_LESSONS = {
  'lesson.gripple.oneTurn': 'One turn',
  'lesson.gripple.oneTurn.idea':
    'Give each corner wheel one colour. Turn the middle wheel clockwise: click just to the right of its 5.',
  'lesson.gripple.oneTurn.strays': 'Each corner wheel has one peg of the wrong colour.',
  'lesson.gripple.oneTurn.turn': 'Those four pegs sit on the middle wheel. Turn it clockwise.',
  'lesson.gripple.oneTurn.won': 'One colour on each corner wheel wins!',

  'lesson.gripple.otherWay': 'The other way',
  'lesson.gripple.otherWay.idea': 'Wheels turn both ways. See where the wrong pegs need to go, and take the short way.',
  'lesson.gripple.otherWay.long': 'Going clockwise, this board takes three turns.',
  'lesson.gripple.otherWay.short': 'Start again. Going anticlockwise, it takes just one.',

  'lesson.gripple.halfTurn': 'Half a turn',
  'lesson.gripple.halfTurn.idea': 'These pegs belong straight across the middle. Turn the same way twice.',
  'lesson.gripple.halfTurn.across': 'This blue peg belongs on the far side of the board.',
  'lesson.gripple.halfTurn.halfway': 'One turn takes it half of the way.',
  'lesson.gripple.halfTurn.home': 'A second turn brings everyone home.',

  'lesson.gripple.toTheMiddle': 'To the middle',
  'lesson.gripple.toTheMiddle.idea':
    'A peg can leave its corner only by the middle wheel. Turn its corner wheel to bring it there.',
  'lesson.gripple.toTheMiddle.stray': 'This blue peg must leave, but the middle wheel cannot reach it.',
  'lesson.gripple.toTheMiddle.load': 'Turn its corner wheel to bring it to the middle.',
  'lesson.gripple.toTheMiddle.home': 'Now the middle wheel takes it home.',

  'lesson.gripple.farCorner': 'The far corner',
  'lesson.gripple.farCorner.idea': 'A peg in the very corner is two turns from the middle. Fetch it first.',
  'lesson.gripple.farCorner.stray': 'This blue peg is as far from the middle as it can be.',
  'lesson.gripple.farCorner.fetch': 'It takes two turns to fetch it.',
  'lesson.gripple.farCorner.home': 'Then one turn of the middle wheel finishes the job.',

  'lesson.gripple.allAboard': 'All aboard',
  'lesson.gripple.allAboard.idea':
    'Bring every wrong peg to the middle before you turn it. One trip is quicker than two.',
  'lesson.gripple.allAboard.strays': 'Four pegs are wrong, and none of them is in the middle yet.',
  'lesson.gripple.allAboard.load': 'Bring each one in, by its own short way.',
  'lesson.gripple.allAboard.home': 'All aboard! One turn takes all four home.',

  'lesson.gripple.dropOff': 'Drop off, pick up',
  'lesson.gripple.dropOff.idea':
    'The middle wheel is like a bus. Stop half-way round, drop a peg off at home and pick another up.',
  'lesson.gripple.dropOff.rider': 'This yellow peg needs just one stop, but others need two.',
  'lesson.gripple.dropOff.ride': 'Ride to the first stop.',
  'lesson.gripple.dropOff.change': 'The yellow peg gets off, and the blue one gets on.',
  'lesson.gripple.dropOff.home': 'On to the next stop, and everyone is home.',

  'lesson.gripple.thereAndBack': 'There and back',
  'lesson.gripple.thereAndBack.idea':
    'To swap two pegs, turn the middle, change one peg, and turn the middle back. The mess tidies itself.',
  'lesson.gripple.thereAndBack.strays': 'Only these two pegs are wrong. They need to swap.',
  'lesson.gripple.thereAndBack.there': 'Carry the red peg home. That spoils the finished wheels, but only for now.',
  'lesson.gripple.thereAndBack.change': 'The red peg gets off, and the blue one gets on.',
  'lesson.gripple.thereAndBack.back': 'Turn the middle back, and all is mended.',

  'lesson.gripple.twoSwaps': 'Two swaps in one',
  'lesson.gripple.twoSwaps.idea':
    'One trip there and back can make two swaps. Change a peg on two wheels before you turn back.',
  'lesson.gripple.twoSwaps.strays': 'Red and yellow need to swap, and so do blue and green.',
  'lesson.gripple.twoSwaps.there': 'One turn carries the red peg and the green peg home.',
  'lesson.gripple.twoSwaps.change': 'Change a peg on both of their wheels.',
  'lesson.gripple.twoSwaps.back': 'One turn back finishes both swaps.',

  'lesson.gripple.longSwap': 'The long swap',
  'lesson.gripple.longSwap.idea':
    'These two pegs are straight across from each other. Go half a turn there, change a peg, and half a turn back.',
  'lesson.gripple.longSwap.strays': 'These two need to swap, right across the board.',
  'lesson.gripple.longSwap.there': 'Half a turn carries the red peg home.',
  'lesson.gripple.longSwap.change': 'The red peg gets off, and the yellow one gets on.',
  'lesson.gripple.longSwap.back': 'Another half turn puts everything right.',
} as const
