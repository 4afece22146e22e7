import { BoardSets } from '../../src-main/progress/board-sets/board-sets'
import { Course } from '../../src-main/progress/course'
import { Puzzles } from '../../src-main/progress/puzzles'
import { EngineSearches } from '../../src-main/progress/targets/engine-searches'
import { Targets } from '../../src-main/progress/targets/targets'
import { NewGames } from '../../src-main/session/new-games'
import { keepScores } from '../../src-main/session/scores'
import { Sessions } from '../../src-main/session/sessions'
import type { Store } from '../../src-main/store/store'
import { inlineJobs } from './inline-jobs'

/** The services behind bests and sets of boards, on the calling thread. */
export function openProgress(store: Store) {
  const ignore = () => {}
  const [jobs, sessions, course] = [inlineJobs(), new Sessions(store), new Course(ignore)]
  keepScores(sessions, store, { saved: ignore, failed: ignore })
  const puzzles = new Puzzles({ store, jobs, sessions, changed: ignore, failed: ignore })
  const targets = new Targets(store, sessions, new EngineSearches({ store, jobs, changed: ignore }))
  const boardSets = new BoardSets(store, targets, course, puzzles)
  return { store, jobs, sessions, course, puzzles, targets, boardSets, newGames: new NewGames(sessions, jobs, store) }
}
