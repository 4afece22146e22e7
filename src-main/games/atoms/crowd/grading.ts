import { moveOfCell } from '@shared/cells'
import type { Candidate } from '@shared/coach'
import type { Move } from '@shared/game'
import type { ReportGrades, Search } from '../../contract'
import { situationOf } from '../chances'
import { applyMoves, type AtomsState } from '../rules'
import { judge } from '../verdict'
import { CrowdSearch } from './crowd-search'

/** For each step, between two of its forecasts. */
const VISITS_A_ROUND = 8

/** Gives every step the same work. A step's line follows the most visited moves, up to the mover's next turn. */
export function gradeInCrowd(state: AtomsState, steps: Move[][], search: Search, report: ReportGrades): Candidate[] {
  const situation = situationOf(state)
  const crowd = new CrowdSearch(state, { mostVisits: Infinity, noise: 0 }, search)
  const moveOf = (node: number): Move => moveOfCell(crowd.cellOf(node), state.width)
  const childOfMove = new Map(crowd.children.map((child) => [moveOf(child), child]))
  const children = steps.map(([move]) => childOfMove.get(move)!)
  const winsAtOnce = steps.map((step) => applyMoves(state, step).won)

  const lineFrom = (node: number | undefined, length: number): Move[] =>
    node === undefined || length === 0 ? [] : [moveOf(node), ...lineFrom(crowd.tree.mostVisitedChild(node), length - 1)]
  const candidates = (): Candidate[] =>
    children.map((child, index) => ({
      step: steps[index],
      line: lineFrom(child, situation.players + 1),
      ...judge(situation, crowd.scoreOf(child), winsAtOnce[index]),
    }))

  for (let visits = 1; !crowd.stopped && winsAtOnce.includes(false); visits++) {
    for (const child of children) crowd.visit(child)
    if (visits % VISITS_A_ROUND === 0) crowd.forecast(children)
    if (Number.isInteger(Math.log2(visits))) report(candidates())
  }
  return candidates()
}
