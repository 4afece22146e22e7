import type { Deadlock, LevelInPlay } from '@shared/games/sokoban/play'

export const DEADLOCK_REASONS: Record<Deadlock['kind'], string> = {
  dead: 'A marked box can never reach a goal from there.',
  frozen: 'A marked box is jammed away from its goal.',
  unmatched: 'The marked boxes have too few goals in reach.',
  'closed-off': 'The marked boxes close off a part of the room.',
}

export function titleOf({ title, number }: Pick<LevelInPlay, 'title' | 'number'>): string {
  if (title) return /^\d+$/.test(title) ? `Level ${title}` : title
  return number ? `Level ${number}` : 'Untitled level'
}

/** Such as "First Steps, 3 of 27"; empty for a level that is in no pack. */
export function placeText({ packTitle, place, packLevels }: LevelInPlay): string {
  return place ? `${packTitle}, ${place.number} of ${packLevels}` : ''
}
