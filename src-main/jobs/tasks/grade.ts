import type { Candidate } from '@shared/coach'
import { gradeByAnalysis } from '../../games/grading'
import type { JobControl } from '../control'
import { startSearch, type ThreadShare } from '../search'
import type { AnalysisQuestion } from './analyse'
import { positionOf } from './position'

const REPORT_INTERVAL_MS = 120

/** Grades this thread's share of the legal steps. */
export async function grade(
  { request, share, ...position }: AnalysisQuestion & { share: ThreadShare },
  control: JobControl<Candidate[]>,
): Promise<Candidate[]> {
  const { game, state } = positionOf(position)
  if (game.outcome(state).status !== 'playing') return []
  const engine = await game.loadEngine()
  // No thread races another here, so each searches as a lone one would.
  const search = startSearch({ ...share, thread: 0, threads: 1 }, { ...control, report: () => {} })
  const threads = engine.gradesOnOneThread ? 1 : share.threads
  const steps = game.steps(state).filter((_, index) => index % threads === share.thread)
  if (steps.length === 0) return []
  let nextReport = 0

  function report(candidates: Candidate[]): void {
    if (performance.now() < nextReport) return
    nextReport = performance.now() + REPORT_INTERVAL_MS
    control.report(candidates)
  }

  return (
    engine.grade?.(state, steps, request, search, report) ??
    gradeByAnalysis({ game, engine, state }, steps, request, search, report)
  )
}
