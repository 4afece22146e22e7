import { isInputError } from '@shared/errors'
import type { Analysis, Move } from '@shared/game'
import { NO_ANALYSIS } from '../analysis'
import type { AnalysisRequest, Engine, Search } from '../contract'
import { replayLurd } from './formats/lurd'
import { generateLevel } from './generator/generate'
import { isSolved, type Position } from './rules/position'
import { FULL_POLISH, LIGHT_POLISH } from './search/optimiser/polish'
import { findOptimal, findSolution, keepShortening, winning } from './strategies'

export const engine: Engine<Position> = { generate: generateLevel, analyse }

const POLISH_BY_MODE = { first: undefined, thorough: FULL_POLISH }

function analyse(position: Position, { goal, mode, known: line }: AnalysisRequest, search: Search): Analysis {
  if (position.reverse) return NO_ANALYSIS
  const metric = goal === 'moves' ? 'moves' : 'pushes'
  if (isSolved(position)) return winning({ lurd: '', proven: true }, metric)

  const problem = { start: position, metric, known: line && solutionIn(position, line) } as const
  if (mode === 'improve') return keepShortening(problem, search)
  if (goal === 'win') return findSolution(problem, search, mode ? POLISH_BY_MODE[mode] : LIGHT_POLISH)
  // One thread is enough for a proof. The others make the answer as good as they can in case it does not come.
  return search.thread === 0 ? findOptimal(problem, search) : keepShortening(problem, search)
}

/** The line with its pushes in upper case, if it does win from here. */
function solutionIn(position: Position, line: Move[]): string | undefined {
  try {
    const { lurd, solved } = replayLurd(position, line.join(''))
    return solved ? lurd : undefined
  } catch (error) {
    if (isInputError(error)) return undefined
    throw error
  }
}
