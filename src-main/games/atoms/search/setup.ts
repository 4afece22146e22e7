import type { Search } from '../../contract'
import type { AtomsState } from '../rules'
import type { SearchTools } from './alpha-beta'
import { type Choice, deepen, type SearchOptions } from './deepening'
import { Evaluation } from './evaluation'
import { stageOf } from './patterns'
import { Layout, Position } from './position'
import { ENTRY_BYTES, Transpositions } from './transpositions'
import weights from './weights.json' with { type: 'json' }

const ENTRIES_A_SECOND = 400_000
const MAX_ENTRIES = 1 << 22

const evaluations = weights.map((stageWeights) => new Evaluation(stageWeights))

export function evaluationOf(state: AtomsState): Evaluation {
  return evaluations[stageOf(state)]
}

export function rootOf(state: AtomsState): Position {
  return Position.of(state, new Layout(state))
}

/** The table is the team's, or else sized for the time, the memory, the greatest `depth` and `mostNodes`. */
export function toolsOf(state: AtomsState, depth: number, search: Search, mostNodes = Infinity): SearchTools {
  const entries = Math.min(
    MAX_ENTRIES,
    mostNodes,
    ENTRIES_A_SECOND * search.seconds,
    search.memoryBytes / ENTRY_BYTES,
    16 ** depth,
  )
  return {
    evaluation: evaluationOf(state),
    transpositions: search.teamMemory ? new Transpositions(search.teamMemory) : Transpositions.of(entries),
    shouldStop(nodes: number): boolean {
      search.progress(nodes)
      return nodes >= mostNodes || search.shouldStop()
    },
  }
}

/** The best move after each depth, with all rivals as one. */
export function duelChoices(state: AtomsState, options: SearchOptions, search: Search): Generator<Choice> {
  const tools = toolsOf(state, options.depth, search, options.nodes)
  return deepen(rootOf(state), { ...options, helps: search.thread > 0 }, tools, search.random)
}
