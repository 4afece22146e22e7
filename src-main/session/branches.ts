import type { Branch } from '@shared/play'
import { History } from './history'
import type { Timeline } from './timeline'

/** Each branch is replayed to describe it, so a history of days shows only its newest. */
const MOST_LISTED = 200

/** The lines of a play's history, oldest first, each with the place where it leaves an older one. */
export function listBranches({ game, history, record }: Timeline): Branch[] {
  const tips = [...new Set([...history.leaves().slice(-MOST_LISTED), history.tip])]
    .filter(Boolean)
    .sort((a, b) => a - b)
  const start = game.start(record.id, record.setup)
  const reader = new History(history.steps)
  const branchOfStep = new Map<number, number>()
  return tips.map((tip) => {
    const ancestry = history.ancestry(tip)
    const own = ancestry.filter((number) => !branchOfStep.has(number))
    const fork = history.step(own[0] ?? tip)
    for (const number of own) branchOfStep.set(number, tip)
    reader.follow(tip)
    const end = game.apply(start, reader.line)
    return {
      ...game.outcome(end),
      tip,
      length: reader.line.length,
      parentTip: branchOfStep.get(fork.parent),
      forkPly: fork.ply,
      current: tip === history.tip,
      facts: game.facts(end),
    }
  })
}
