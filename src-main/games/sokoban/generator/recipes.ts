import type { LevelFamily, LevelGrade } from '@shared/games/sokoban/generation'
import type { Random } from '../../lib/random'
import type { GoalFigure, Opening, Recipe } from './recipe'
import type { Symmetry } from './symmetry'

interface GradePlan extends Pick<Recipe, 'floor' | 'pushes' | 'parks' | 'work'> {
  /** One is drawn at random. */
  boxes: number[]
  /** A level with fewer is made again, while there is work to spare. */
  fewestParks: number
}

/** Having to leave one box for another is what people find hard, far more than distance, so grades go by parks. */
export const GRADE_PLANS: Record<LevelGrade, GradePlan> = {
  easy: { boxes: [2, 3, 3], floor: [22, 34], pushes: [9, 18], parks: 2, fewestParks: 1, work: 500_000 },
  medium: { boxes: [3, 4, 4], floor: [28, 44], pushes: [20, 36], parks: 5, fewestParks: 4, work: 3_500_000 },
  hard: { boxes: [4, 5, 5], floor: [32, 52], pushes: [34, 60], parks: 9, fewestParks: 7, work: 8_000_000 },
  expert: { boxes: [6], floor: [32, 50], pushes: [56, 110], parks: 16, fewestParks: 11, work: 22_000_000 },
}

interface FamilyPlan extends Partial<Pick<Recipe, 'rooms' | 'doors' | 'loops'>> {
  opening: Opening
  /** One of each is drawn at random. */
  goals: GoalFigure[]
  symmetries?: Symmetry[]
  /** Added to the grade's. */
  moreBoxes?: number
  moreFloor?: number
}

const FAMILY_PLANS: Record<LevelFamily, FamilyPlan> = {
  'goal-room': { opening: 'outside', goals: ['line', 'block', 'touching'], rooms: 2 },
  doorways: { opening: 'off-goals', goals: ['line', 'touching'], rooms: 2, doors: 2, loops: 1, moreFloor: 2 },
  rooms: { opening: 'off-goals', goals: ['touching', 'two-groups'], rooms: 3, doors: 1, moreFloor: 6 },
  symmetric: {
    opening: 'symmetric',
    goals: ['pattern', 'touching'],
    symmetries: ['mirror', 'half-turn', 'half-turn', 'diagonal'],
  },
  'nearly-solved': { opening: 'nearly-solved', goals: ['touching', 'pattern'], moreBoxes: 1, moreFloor: -4 },
}

export function drawRecipe(grade: LevelGrade, family: LevelFamily, random: Random): Recipe {
  const { boxes, floor, pushes, parks, work } = GRADE_PLANS[grade]
  const {
    opening,
    goals,
    symmetries,
    moreBoxes = 0,
    moreFloor = 0,
    rooms = 0,
    doors = 0,
    loops = 0,
  } = FAMILY_PLANS[family]
  const count = random.pick(boxes) + moreBoxes
  return {
    boxes: count,
    corners: 6 + random.below(6),
    partitions: symmetries ? 0 : 2 + random.below(4),
    floor: [floor[0] + moreFloor + random.below(7), floor[1] + moreFloor],
    symmetry: random.pick(symmetries ?? ['none']),
    goals: count < 4 && !symmetries ? 'touching' : random.pick(goals),
    ...{ pushes, parks, opening, rooms, doors, loops, work },
  }
}
