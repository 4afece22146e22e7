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

/** The table is sized for the time, the memory, the greatest `depth` and `mostNodes`. */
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
    transpositions: new Transpositions(entries),
    shouldStop(nodes: number): boolean {
      search.progress(nodes)
      return nodes >= mostNodes || search.shouldStop()
    },
  }
}

/** The best move after each depth. */
export function choicesOf(state: AtomsState, options: SearchOptions, search: Search): Generator<Choice> {
  return deepen(rootOf(state), options, toolsOf(state, options.depth, search, options.nodes), search.random)
}

/** The best move after the last depth. */
export function bestChoice(state: AtomsState, options: SearchOptions, search: Search): Choice {
  return [...choicesOf(state, options, search)].at(-1)!
}
