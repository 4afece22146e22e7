import type { Search } from '../../contract'
import type { AtomsState } from '../rules'
import type { Choice, SearchOptions } from '../search/deepening'
import { CrowdSearch } from './crowd-search'

/** A tree has no one depth. Each move of depth that is asked for multiplies its visits by this. */
const BRANCHING = 4
const VISITS_A_ROUND = 96
const FORECASTS_A_ROUND = 20
/** Then this many of the leaders are forecast again, in turn. */
const LEADERS_CHECKED = [6, 4]

/** Grows the tree and forecasts its best moves by turns. Yields whenever the visits have doubled, and at the end. */
export function* crowdChoices(state: AtomsState, { depth, noise }: SearchOptions, search: Search): Generator<Choice> {
  const mostVisits = BRANCHING ** depth
  const crowd = new CrowdSearch(state, { mostVisits, noise }, search)
  const { tree, children } = crowd
  const choiceOf = (child: number): Choice => ({ cell: crowd.cellOf(child), score: crowd.scoreOf(child) })

  for (let visits = 1; visits <= mostVisits && !crowd.winsAtOnce && !crowd.stopped; visits++) {
    crowd.visit()
    if (visits % VISITS_A_ROUND !== 0) continue
    const ranked = children.toSorted((one, other) => tree.chanceOf(other) - tree.chanceOf(one))
    crowd.forecast(ranked.slice(0, FORECASTS_A_ROUND))
    for (const count of LEADERS_CHECKED) crowd.forecast(crowd.leaders().slice(0, count))
    if (Number.isInteger(Math.log2(visits / VISITS_A_ROUND))) yield choiceOf(crowd.best())
  }
  yield choiceOf(crowd.best())
}
