import { InputError } from '@shared/errors'
import { msg } from '@shared/messages/message'
import type { EngineContext, NewBoard } from '../../contract'
import type { Random } from '../../lib/random'
import { idOfRows } from '../rules/position'
import { finish, type GeneratedLevel } from './finish'
import { GRADE_PLANS, GRADES, type Grade, type GradePlan } from './grades'
import { hillClimb, type DesignTarget } from './hill-climb'
import type { Symmetry } from './layout'
import { PullGraph } from './pull-graph'

const SYMMETRIES: Symmetry[] = ['none', 'none', 'none', 'none', 'mirror', 'half-turn', 'diagonal']

/** `grade` is parameter text that the game has already checked. */
export function generateLevel(grade: string, random: Random, context: EngineContext): NewBoard {
  const { rows, lurd } = designLevel(GRADES.find((known) => grade.startsWith(known)) ?? 'hard', random, context)
  return { id: idOfRows(rows), solution: [...lurd] }
}

/** Designs levels until the measured effort of one fits the grade. */
export function designLevel(grade: Grade, random: Random, context: EngineContext): GeneratedLevel {
  const plan = GRADE_PLANS[grade]
  const graph = new PullGraph()
  while (!context.shouldStop()) {
    const design = hillClimb(randomTarget(plan, random), graph, random, context)
    const level = design && finish(design, graph, random)
    if (level && fitsGrade(level, plan) && !context.shouldStop()) return level
  }
  throw new InputError(msg('generator.cancelled'))
}

function fitsGrade({ effort, pushes }: GeneratedLevel, plan: GradePlan): boolean {
  return effort >= plan.effort.min && effort <= plan.effort.max && pushes >= plan.minPushes
}

function randomTarget(
  { effort, boxes: boxCounts, sizes, floorSquares, work }: GradePlan,
  random: Random,
): DesignTarget {
  const boxes = random.pick(boxCounts)
  const symmetry = random.pick(SYMMETRIES)
  // An odd number of goals needs a square that the symmetry maps to itself.
  const fits = ([width, height]: number[]): boolean =>
    boxes % 2 === 0 ||
    (symmetry === 'mirror' ? width % 2 === 1 : symmetry !== 'half-turn' || (width * height) % 2 === 1)
  const [width, height] = random.pick(sizes.filter(fits))
  const span = effort.max - effort.min
  const aim = effort.min + (span >> 2) + random.below(span - (span >> 2))
  return { width, height, floorSquares, boxes, symmetry, work, effort: aim }
}
