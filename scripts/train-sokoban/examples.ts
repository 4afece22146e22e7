import { LURD } from '@shared/games/sokoban/squares'
import { Random } from '../../src-main/games/lib/random'
import { Level } from '../../src-main/games/sokoban/board/level'
import { SearchDirection } from '../../src-main/games/sokoban/board/search-direction'
import type { Position } from '../../src-main/games/sokoban/rules/position'
import type { Evaluator } from '../../src-main/games/sokoban/search/solver/heuristics/evaluator'
import { Heuristics } from '../../src-main/games/sokoban/search/solver/heuristics/heuristics'
import { stagesOf } from '../../src-main/games/sokoban/search/solver/heuristics/plan'
import { PlanEvaluator } from '../../src-main/games/sokoban/search/solver/heuristics/plan-evaluator'
import type { PolicyName } from '../../src-main/games/sokoban/search/solver/heuristics/policy'
import { BOX_TRAIT_COUNT, TRAIT_COUNT } from '../../src-main/games/sokoban/search/solver/heuristics/traits'
import { SearchSpace } from '../../src-main/games/sokoban/search/solver/search-space'

/** One decision of a solution: the traits of every move that it could have made, and which it made. */
export interface Example {
  traits: Uint8Array
  chosen: number
  /** Whether the move was one more step along its evaluator's plan. */
  advances: boolean
}

/** A run of pushes of one box, with the player's square at its first and after its last. */
interface Run {
  from: number
  to: number
  before: number
  after: number
}

const PLANNING_STALL_LIMIT = 400_000
const PLANS_TRIED = 4
/** A solution teaches the plan's policy only if it makes at least this share of the plan's steps. */
const LEAST_SHARE_OF_PLAN = 0.8

export function examplesOf(position: Position, lurd: string): Record<PolicyName, Example[]> {
  const level = new Level(position)
  const directions = [false, true].map((pulls) => new SearchDirection(level, pulls))
  const [forward, backward] = directions.map(
    (direction, index) => new Heuristics(new SearchSpace(direction), directions[1 - index]),
  )
  const pushes = runsOf(level, lurd)
  const pulls = pushes.map(({ from, to, before, after }) => ({ from: to, to: from, before: after, after: before }))
  return {
    forward: replay(forward, forward.evaluatorFor(), pushes),
    backward: replay(backward, backward.evaluatorFor(), pulls.reverse()),
    plan: planExamples(forward, pushes, new Random(lurd)),
  }
}

/** By the first of a few plans that the solution keeps to. */
function planExamples(forward: Heuristics, runs: Run[], random: Random): Example[] {
  for (let tries = 0; tries < PLANS_TRIED; tries++) {
    const planning = forward.planner().plan(random, PLANNING_STALL_LIMIT)
    let planned = planning.next()
    while (!planned.done) planned = planning.next()
    if (!planned.value) continue
    const stages = stagesOf(forward.space.direction, planned.value)
    const examples = replay(forward, new PlanEvaluator(forward.space, stages, { hotspots: forward.hotspots() }), runs)
    const advances = examples.filter((example) => example.advances).length
    if (advances >= LEAST_SHARE_OF_PLAN * stages[stages.length - 1].remaining) return examples
  }
  return []
}

function runsOf({ player: start, steps }: Level, lurd: string): Run[] {
  const runs: Run[] = []
  let player = start
  for (const letter of lurd) {
    const step = steps[LURD.indexOf(letter.toLowerCase())]
    player += step
    if (LURD.includes(letter)) continue
    const { from, before } = runs.at(-1)?.to === player ? runs.pop()! : { from: player, before: player - step }
    runs.push({ from, to: player + step, before, after: player })
  }
  return runs
}

function replay(heuristics: Heuristics, evaluator: Evaluator, runs: Run[]): Example[] {
  const { space } = heuristics
  const { board, moves, features, direction } = space
  const examples: Example[] = []
  const traits = heuristics.traits()
  const { history } = traits
  history.from.fill(0)
  history.to.fill(0)
  board.load(direction.level.setOf(direction.sources))
  for (const run of runs) {
    board.explore(run.before)
    space.listMoves()
    evaluator.assess(features)
    // Corral pruning may have ruled the move out, in favour of one that the solution makes later.
    const chosen = moves.indexOf(run.from, run.to, direction.level.steps.indexOf(run.after - run.to))
    if (chosen >= 0) {
      traits.describe()
      const values = traits.values.slice(0, moves.count * TRAIT_COUNT)
      for (let move = 1, at = TRAIT_COUNT; move < moves.count; move++, at += TRAIT_COUNT) {
        if (moves.from[move] === moves.from[move - 1])
          values.copyWithin(at, at - TRAIT_COUNT, at - TRAIT_COUNT + BOX_TRAIT_COUNT)
      }
      examples.push({ traits: values, chosen, advances: features.remaining[chosen] < features.remaining[moves.count] })
    }
    board.move(run.from, run.to)
    history.from.copyWithin(1, 0)[0] = run.from
    history.to.copyWithin(1, 0)[0] = run.to
    history.player = run.before
  }
  return examples
}
