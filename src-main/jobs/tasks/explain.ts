import type { Reason } from '@shared/coach'
import type { JudgedStep } from '../../games/contract'
import type { JobControl } from '../control'
import { sharesOf, startSearch, type SearchLimits, type SearchProgress } from '../search'
import { positionOf, type PositionQuestion } from './position'

type Timed = PositionQuestion & Omit<SearchLimits, 'threads'>

/** The position must be proven lost. */
export async function explainLoss(question: Timed, control: JobControl<SearchProgress>): Promise<Reason | undefined> {
  const { game, state } = positionOf(question)
  const [share] = sharesOf({ ...question, threads: 1 })
  return (await game.loadEngine()).explainLoss?.(state, startSearch(share, control))
}

export async function explainStep(
  question: Timed & { step: JudgedStep },
  control: JobControl<SearchProgress>,
): Promise<Reason | undefined> {
  const { game, state } = positionOf(question)
  const [share] = sharesOf({ ...question, threads: 1 })
  return (await game.loadEngine()).explainStep?.(state, question.step, startSearch(share, control))
}
