import { isInputError } from '@shared/errors'
import type { Analysis, Move } from '@shared/game'
import { countsOf, type Metric } from '@shared/games/sokoban/metric'
import { NO_ANALYSIS } from '../analysis'
import type { AnalysisRequest, Engine, Search } from '../contract'
import { replayLurd } from './formats/lurd'
import { generateLevel } from './generator/generate'
import { optimise } from './search/optimiser/optimise'
import { LIGHT_POLISH } from './search/optimiser/polish'
import { isSolved, type Position } from './rules/position'
import { findOptimal, findSolution, type Finding, type Head } from './strategies'

export const engine: Engine<Position> = { generate: generateLevel, analyse }

function analyse(position: Position, request: AnalysisRequest, search: Search): Analysis {
  if (position.reverse) return NO_ANALYSIS
  const metric = request.goal === 'moves' ? 'moves' : 'pushes'
  const winning = (lurd: string, proven = false): Analysis => ({
    verdict: 'winnable',
    line: [...lurd],
    value: countsOf(lurd)[metric],
    proven,
  })
  if (isSolved(position)) return winning('', true)

  const head: Head = { known: solutionIn(position, request.known), onFound: (lurd) => search.improve(winning(lurd)) }
  let finding: Finding
  if (request.goal === 'win') finding = findSolution(position, search, LIGHT_POLISH, head)
  else if (search.thread === 0) finding = findOptimal(position, metric, search, head)
  else finding = keepShortening(position, metric, search, head)

  if (finding.outcome === 'impossible') return { verdict: 'lost', line: [], proven: true }
  if (finding.lurd === undefined) return NO_ANALYSIS
  return winning(finding.lurd, finding.outcome === 'solved' && finding.proven)
}

/** One thread is enough for a proof. The others make the answer as good as they can in case it does not come. */
function keepShortening(position: Position, metric: Metric, search: Search, head: Head): Finding {
  const first = findSolution(position, search, undefined, head)
  if (first.outcome !== 'solved') return first
  return { outcome: 'solved', ...optimise(position, first, metric, search, { onBetter: head.onFound }) }
}

/** The line with its pushes in upper case, if it does win from here. */
function solutionIn(position: Position, line: Move[] = []): string | undefined {
  try {
    const { lurd, solved } = replayLurd(position, line.join(''))
    return solved ? lurd : undefined
  } catch (error) {
    if (isInputError(error)) return undefined
    throw error
  }
}
