/** Medals, and the course through all the games. */
export const COURSE = {
  'medal.bronze': 'Bronze medal',
  'medal.silver': 'Silver medal',
  'medal.gold': 'Gold medal',
} as const
