import { LURD } from '@shared/games/sokoban/squares'
import { Random } from '../../src-main/games/lib/random'
import type { Position } from '../../src-main/games/sokoban/rules/position'
import { Course } from '../../src-main/games/sokoban/solver/board/course'
import { Maze } from '../../src-main/games/sokoban/solver/board/maze'
import { Budget } from '../../src-main/games/sokoban/solver/budget'
import type { Guide } from '../../src-main/games/sokoban/solver/guides/guide'
import { stagesOf } from '../../src-main/games/sokoban/solver/guides/plan'
import { PlanGuide } from '../../src-main/games/sokoban/solver/guides/plan-guide'
import type { PolicyName } from '../../src-main/games/sokoban/solver/guides/policy'
import { TRAIT_COUNT } from '../../src-main/games/sokoban/solver/guides/traits'
import { findPackingOrder } from '../../src-main/games/sokoban/solver/packing/planner'
import { Space } from '../../src-main/games/sokoban/solver/search/space'
import { Front } from '../../src-main/games/sokoban/solver/strategies/front'

/** One decision of a solution: the traits of every move that it could have made, and which it made. */
export interface Example {
  traits: Uint8Array
  chosen: number
  /** Whether the move was one more step along its guide's plan. */
  advances: boolean
}

/** A run of pushes of one box, with the player's square at its first and after its last. */
interface Run {
  from: number
  to: number
  before: number
  after: number
}

const PLANNING_PATIENCE = 3_000_000
/** A solution teaches the plan's policy only if it makes at least this share of the plan's steps. */
const LEAST_SHARE_OF_PLAN = 0.8

export function examplesOf(position: Position, lurd: string): Record<PolicyName, Example[]> {
  const maze = new Maze(position, new Budget({ shouldStop: () => false, progress: () => {}, memoryBytes: 2 ** 30 }))
  const [forward, backward] = [false, true].map((pulls) => new Front(new Space(new Course(maze, pulls))))
  const pushes = runsOf(maze, lurd)
  const pulls = pushes.map(({ from, to, before, after }) => ({ from: to, to: from, before: after, after: before }))
  return {
    forward: replay(forward, forward.guideTo(), pushes),
    backward: replay(backward, backward.guideTo(), pulls.reverse()),
    plan: planExamples(forward, backward, pushes),
  }
}

function planExamples(forward: Front, backward: Front, runs: Run[]): Example[] {
  const { course } = forward.space
  const style = { exits: 'once', homeRadius: 0, exitOrder: 'far', random: new Random('plan') } as const
  const planning = findPackingOrder(course, backward.space.course, PLANNING_PATIENCE, style)
  let planned = planning.next()
  while (!planned.done) planned = planning.next()
  if (!planned.value) return []
  const stages = stagesOf(course, planned.value)
  const examples = replay(forward, new PlanGuide(forward.space, stages, { hotspots: forward.hotspots() }), runs)
  const advances = examples.filter((example) => example.advances).length
  return advances >= LEAST_SHARE_OF_PLAN * stages[stages.length - 1].remaining ? examples : []
}

function runsOf({ player: start, steps }: Maze, lurd: string): Run[] {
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

function replay(front: Front, guide: Guide, runs: Run[]): Example[] {
  const { space } = front
  const { board, moves, features, course } = space
  const examples: Example[] = []
  let last = { from: 0, to: 0, before: 0 }
  board.load(course.maze.setOf(course.sources))
  for (const run of runs) {
    board.explore(run.before)
    space.listMoves()
    guide.assess(features)
    // Corral pruning may have ruled the move out, in favour of one that the solution makes later.
    const chosen = moves.indexOf(run.from, run.to, course.maze.steps.indexOf(run.after - run.to))
    if (chosen >= 0) {
      front.traits().describe(last.from, last.to, last.before)
      const traits = front.traits().values.slice(0, moves.count * TRAIT_COUNT)
      examples.push({ traits, chosen, advances: features.remaining[chosen] < features.remaining[moves.count] })
    }
    board.move(run.from, run.to)
    last = run
  }
  return examples
}
