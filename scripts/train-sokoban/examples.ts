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
import { TRAIT_COUNT } from '../../src-main/games/sokoban/search/solver/heuristics/traits'
import { findPackingOrder } from '../../src-main/games/sokoban/search/solver/packing/planner'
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

const PLANNING_STALL_LIMIT = 3_000_000
/** A solution teaches the plan's policy only if it makes at least this share of the plan's steps. */
const LEAST_SHARE_OF_PLAN = 0.8

export function examplesOf(position: Position, lurd: string): Record<PolicyName, Example[]> {
  const level = new Level(position)
  const [forward, backward] = [false, true].map(
    (pulls) => new Heuristics(new SearchSpace(new SearchDirection(level, pulls))),
  )
  const pushes = runsOf(level, lurd)
  const pulls = pushes.map(({ from, to, before, after }) => ({ from: to, to: from, before: after, after: before }))
  return {
    forward: replay(forward, forward.evaluatorFor(), pushes),
    backward: replay(backward, backward.evaluatorFor(), pulls.reverse()),
    plan: planExamples(forward, backward, pushes),
  }
}

function planExamples(forward: Heuristics, backward: Heuristics, runs: Run[]): Example[] {
  const { direction } = forward.space
  const style = { exits: 'once', homeRadius: 0, exitOrder: 'far', random: new Random('plan') } as const
  const planning = findPackingOrder(direction, backward.space.direction, PLANNING_STALL_LIMIT, style)
  let planned = planning.next()
  while (!planned.done) planned = planning.next()
  if (!planned.value) return []
  const stages = stagesOf(direction, planned.value)
  const examples = replay(forward, new PlanEvaluator(forward.space, stages, { hotspots: forward.hotspots() }), runs)
  const advances = examples.filter((example) => example.advances).length
  return advances >= LEAST_SHARE_OF_PLAN * stages[stages.length - 1].remaining ? examples : []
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
  let last = { from: 0, to: 0, before: 0 }
  board.load(direction.level.setOf(direction.sources))
  for (const run of runs) {
    board.explore(run.before)
    space.listMoves()
    evaluator.assess(features)
    // Corral pruning may have ruled the move out, in favour of one that the solution makes later.
    const chosen = moves.indexOf(run.from, run.to, direction.level.steps.indexOf(run.after - run.to))
    if (chosen >= 0) {
      heuristics.traits().describe(last.from, last.to, last.before)
      const traits = heuristics.traits().values.slice(0, moves.count * TRAIT_COUNT)
      examples.push({ traits, chosen, advances: features.remaining[chosen] < features.remaining[moves.count] })
    }
    board.move(run.from, run.to)
    last = run
  }
  return examples
}
