import type { Search } from '../contract'
import { crowdChoices } from './crowd/choices'
import { type AtomsState, playersLeft } from './rules'
import type { Choice, SearchOptions } from './search/deepening'
import { duelChoices } from './search/setup'

/** The best move after each depth, by the search that suits the number of players left. */
export function choicesOf(state: AtomsState, options: SearchOptions, search: Search): Generator<Choice> {
  return (playersLeft(state) > 2 ? crowdChoices : duelChoices)(state, options, search)
}

/** The best move after the last depth. */
export function bestChoice(state: AtomsState, options: SearchOptions, search: Search): Choice {
  return [...choicesOf(state, options, search)].at(-1)!
}
