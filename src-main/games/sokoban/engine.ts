import type { Analysis } from '@shared/game'
import type { AnalysisRequest, Engine, Search } from '../contract'
import { searchEitherWay, type Strategy } from './coach/either-way'
import { gradeSteps } from './coach/grades'
import { ideaOf } from './coach/ideas'
import { explainLoss, explainStep } from './coach/reasons'
import { generateLevel } from './generator/generate'
import type { Position } from './rules/position'
import { FULL_POLISH, KNOWN_LINE_POLISH, LIGHT_POLISH } from './search/optimiser/polish'
import { findOptimal, findSolution, keepShortening } from './strategies'

export const engine: Engine<Position> = {
  generate: generateLevel,
  analyse,
  grade: gradeSteps,
  explainLoss,
  explainStep,
  ideaOf,
}

const POLISH_BY_MODE = { first: undefined, thorough: FULL_POLISH }

function analyse(position: Position, request: AnalysisRequest, search: Search): Analysis {
  return searchEitherWay(position, request, search, strategyFor(request, search.thread))
}

function strategyFor({ goal, mode, known }: AnalysisRequest, thread: number): Strategy {
  if (mode === 'improve') return keepShortening
  const forHint = known ? KNOWN_LINE_POLISH : LIGHT_POLISH
  if (goal === 'win') return (problem, search) => findSolution(problem, search, mode ? POLISH_BY_MODE[mode] : forHint)
  // One thread is enough for a proof. The others make the answer as good as they can in case it does not come.
  return thread === 0 ? findOptimal : keepShortening
}
