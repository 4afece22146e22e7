/** Practising the mistakes that reviews have found. */
export const PRACTICE = {
  'practice.title': 'Practice',
  'practice.homeButton': '{count, plural, =0 {Practice} other {Practice: # due}}',
  'practice.place': 'Position',
  'practice.placeOf': '{number, number} of {total, number}',

  // Commands.
  'practice.next': 'Next position',
  'practice.finish': 'Finish',
  'practice.tryAgain': 'Try again',
  'practice.showMe': 'Show me',
  'practice.skip': 'Skip',
  'practice.remove': 'Remove',
  'practice.removeCommand': 'Remove from practice',

  // What to find.
  'practice.task.stayWinnable': 'Last time, the marked move lost the game. Find one that can still win.',
  'practice.task.distance': 'Last time, the marked move took the long way. Find one that wins sooner.',
  'practice.task.score': 'Last time, the marked move gave points away. Find one that scores more in the end.',
  'practice.task.advantage': 'Last time, the marked move helped the other side. Find a stronger one.',

  // After a try.
  'practice.checking': 'Checking your move…',
  'practice.right': 'Right!',
  'practice.comesBack': 'You will see this one again {when}.',
  'practice.comesBackSoon': 'This one comes back soon, for you to get at the first try.',
  'practice.learnt': 'You have learnt this one, so it will not come back.',
  'practice.wrong': 'Not this one.',
  'practice.sameAgain': 'That is the move you made last time.',
  'practice.worse.distance': 'The coach found a move that gets nearer to a win.',
  'practice.worse.score': 'The coach found a move that ends better.',
  'practice.worse.advantage': 'The coach found a move that gives you a better chance.',
  'practice.notJudged': 'Not judged.',
  'practice.notJudgedText': 'The coach could not tell in the time, so this try does not count.',
  'practice.shown': 'This is the best move found. Now make it yourself.',

  // With nothing to practise.
  'practice.empty': 'No mistakes to practise yet',
  'practice.howToFill': 'Play any game, then press Review. The mistakes that it finds wait here for another try.',
  'practice.nothingDue': 'Nothing to practise now',
  'practice.finished': 'Practice finished',
  'practice.tally': 'You got {right, number} of {total, number} right at the first try.',
  'practice.nextDue':
    '{count, plural, one {One position comes back {when}.} other {# positions will come back, the first {when}.}}',
  'practice.learntCount': '{count, plural, one {You have learnt # position.} other {You have learnt # positions.}}',
  'practice.done': 'Done',
  'practice.goOn': '{count, plural, one {Practise the one that is left} other {Practise the # that are left}}',

  'practice.removed': 'That position will not come back.',
  'practice.cannotOpen': 'This position cannot be shown',
  'practice.gone': 'That position is no longer in your practice.',
  'practice.unsaved': 'Your practice could not be saved yet. {reason}',
  'practice.lostInRecovery':
    '{count, plural, =0 {positions to practise} one {# position to practise} other {# positions to practise}}',
  'practice.merged': '{count, plural, one {# position to practise} other {# positions to practise}}',
} as const
