import type { Label } from '../../messages'

/** How hard a new level is, from the gentlest. */
export const LEVEL_GRADES = ['easy', 'medium', 'hard', 'expert'] as const
export type LevelGrade = (typeof LEVEL_GRADES)[number]

/** The idea that a new level is built around. */
export const LEVEL_FAMILIES = ['goal-room', 'doorways', 'rooms', 'symmetric', 'nearly-solved'] as const
export type LevelFamily = (typeof LEVEL_FAMILIES)[number]

/** Without a family, the generator chooses one. */
export interface LevelKind {
  grade: LevelGrade
  family?: LevelFamily
}

export const LEVEL_GRADE_LABELS = {
  easy: 'sokobanGame.easy',
  medium: 'sokobanGame.medium',
  hard: 'sokobanGame.hard',
  expert: 'sokobanGame.expert',
} as const satisfies Record<LevelGrade, Label>

export const LEVEL_FAMILY_LABELS = {
  'goal-room': 'sokobanGame.goalRoom',
  doorways: 'sokobanGame.doorways',
  rooms: 'sokobanGame.rooms',
  symmetric: 'sokobanGame.symmetric',
  'nearly-solved': 'sokobanGame.nearlySolved',
} as const satisfies Record<LevelFamily, Label>

/** Sokoban's parameter text: `GRADE` or `GRADE-FAMILY`. */
export function printLevelKind({ grade, family }: LevelKind): string {
  return family ? `${grade}-${family}` : grade
}

/** Absent if the text is not `GRADE` or `GRADE-FAMILY`. */
export function parseLevelKind(text: string): LevelKind | undefined {
  const plain = text.trim().toLowerCase()
  const kinds = LEVEL_GRADES.flatMap((grade) => [{ grade }, ...LEVEL_FAMILIES.map((family) => ({ grade, family }))])
  return kinds.find((kind) => printLevelKind(kind) === plain)
}
