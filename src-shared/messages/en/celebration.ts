/** The end of a stage of the course. */
export const CELEBRATION = {
  'celebration.title': 'You finished {stage}!',
  'celebration.allGold': 'Every medal is gold.',
  'celebration.shortOfGold':
    '{count, plural, one {There is # gold medal} other {There are # gold medals}} still to win.',
  'celebration.following': 'Next: {stage}',
  'celebration.lookBack': 'See them all',
  'celebration.playOn': 'Play on',
} as const
