import { InputError } from '@shared/errors'
import { LEVEL_FAMILIES, parseLevelKind, type LevelKind } from '@shared/games/sokoban/generation'
import { msg } from '@shared/messages/message'
import type { EngineContext, NewBoard } from '../../contract'
import type { Random } from '../../lib/random'
import { idOfRows } from '../rules/position'
import { architectureOf, missingFeatures } from './architecture'
import { finish, trimmed, type GeneratedLevel } from './finish'
import { HillClimb, type Design } from './hill-climb'
import { PullGraph } from './pull-graph'
import { drawRecipe, GRADE_PLANS } from './recipes'

/** No further attempt is begun that would take the work past this, which keeps the wait under three seconds. */
const MOST_WORK = 17_000_000

/** `params` is text that the game has already checked. */
export function generateLevel(params: string, random: Random, context: EngineContext): NewBoard {
  const { rows, lurd } = designLevel(parseLevelKind(params)!, random, context)
  return { id: idOfRows(rows), solution: [...lurd] }
}

/** Designs levels until one fits its grade and family, or else takes the best that the work allowed. */
export function designLevel({ grade, family }: LevelKind, random: Random, context: EngineContext): GeneratedLevel {
  const { fewestParks, pushes, work } = GRADE_PLANS[grade]
  const chosenFamily = family ?? random.pick(LEVEL_FAMILIES)
  const climb = new HillClimb(new PullGraph(), random, context)
  let best: Design | undefined
  while (!best || climb.work + work <= MOST_WORK) {
    const recipe = drawRecipe(grade, chosenFamily, random)
    const design = climb.design(recipe)
    if (context.shouldStop()) throw new InputError(msg('generator.cancelled'))
    if (!design) continue
    const isHardEnough = design.runs - recipe.boxes >= fewestParks && design.play.pushes.length >= pushes[0]
    const faults = design.unmoved.length + design.misplaced + missingFeatures(architectureOf(trimmed(design)), recipe)
    if (isHardEnough && faults < 1) return finish(design)
    if (!best || design.cost < best.cost) best = design
  }
  return finish(best)
}
