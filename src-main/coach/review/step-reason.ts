import type { Reason } from '@shared/coach'
import { toMoveArray } from '@shared/moves'
import type { JudgedStep } from '../../games/contract'
import { gameNamed } from '../../games/registry'
import type { Jobs } from '../../jobs/jobs'
import type { PositionQuestion } from '../../jobs/tasks/position'

const SECONDS = 1

export interface StepReason extends Reason {
  /** Whether `cells` are those of the position after the step, not before it. */
  afterStep: boolean
}

/** What a step did, or else why the position after it is lost. */
export async function findStepReason(
  jobs: Jobs,
  position: PositionQuestion,
  step: JudgedStep,
  signal?: AbortSignal,
): Promise<StepReason | undefined> {
  const ofStep = await jobs.run('explainStep', { ...position, step, seconds: SECONDS }, { signal })
  if (ofStep) return { ...ofStep, afterStep: false }
  if (step.after.verdict !== 'lost' || gameNamed(position.game).info.seats) return undefined
  const moves = [...toMoveArray(position.moves), ...step.moves]
  const ofLoss = await jobs.run('explainLoss', { ...position, moves, seconds: SECONDS }, { signal })
  return ofLoss && { ...ofLoss, afterStep: true }
}
