import { reasonOf } from '@shared/errors'
import type { Events } from '@shared/ipc/registry'
import { msg } from '@shared/messages'
import { Coach } from '../coach/coach'
import { Reviewer } from '../coach/review/reviewer'
import { BackgroundJobs } from '../jobs/background-jobs'
import { createJobs, type Jobs } from '../jobs/jobs'
import { BoardSets } from '../progress/board-sets/board-sets'
import { Course } from '../progress/course'
import { DailyBoards } from '../progress/daily-boards'
import { Lessons } from '../progress/lessons/lessons'
import { Practice } from '../progress/practice'
import { PracticeQueue } from '../progress/practice-queue'
import { Puzzles } from '../progress/puzzles'
import { scoredStages } from '../progress/scored-stages'
import { EngineSearches } from '../progress/targets/engine-searches'
import { Targets } from '../progress/targets/targets'
import { NewGames } from '../session/new-games'
import { keepScores } from '../session/scores'
import { Sessions } from '../session/sessions'
import type { Store } from '../store/store'

export type Emit = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void

export interface Environment {
  dataDir: string
  store: Store
  /** The built job worker. */
  workerFile: string
  emit: Emit
}

/** What the request handlers share. */
export interface Services extends Environment {
  jobs: Jobs
  background: BackgroundJobs
  sessions: Sessions
  newGames: NewGames
  coach: Coach
  reviewer: Reviewer
  practice: Practice
  course: Course
  puzzles: Puzzles
  daily: DailyBoards
  targets: Targets
  boardSets: BoardSets
  lessons: Lessons
  /** A game's own services add their listeners here. */
  lifecycle: { afterMerge: (() => void)[]; beforeClose: (() => Promise<void>)[] }
  /** Saves what is unsaved and stops the workers. */
  close(): Promise<void>
}

export function createServices(environment: Environment): Services {
  const { dataDir, store, workerFile, emit } = environment
  const background = new BackgroundJobs(createJobs(workerFile, dataDir), createJobs(workerFile, dataDir))
  const jobs = background.foreground
  const sessions = new Sessions(store)
  const coach = new Coach(sessions, jobs)
  const reviewer = new Reviewer(sessions, jobs, coach.analyser)
  const practiceQueue = new PracticeQueue({
    store,
    jobs,
    unsaved: sessions.unsaved,
    added: () => emit('mistakesQueued', undefined),
    failed: (error) => emit('problem', msg('practice.unsaved', { reason: reasonOf(error) })),
  })
  const course = new Course(() => emit('progressChanged', undefined))
  const scoreFailed = (error: unknown): void => emit('problem', msg('store.scoreUnsaved', { reason: reasonOf(error) }))
  const puzzleHost = { store, jobs, sessions, changed: course.changed, failed: scoreFailed }
  const puzzles = new Puzzles(puzzleHost)
  const daily = new DailyBoards(puzzleHost, puzzles)
  const stopWatchingDays = daily.watchForNewDay()
  const targets = new Targets(store, sessions, new EngineSearches({ store, jobs, changed: course.changed }))
  // First among the sources of the course, since lessons come before all else.
  const lessons = new Lessons({ store, jobs, sessions, puzzles, course })
  const lifecycle: Services['lifecycle'] = { afterMerge: [course.changed], beforeClose: [] }

  sessions.on('update', (_, update) => emit('sessionUpdated', update))
  sessions.on('help', ({ id }) => emit('sessionHelped', { session: id }))
  sessions.on('saveFailure', (error) => emit('problem', msg('store.gameUnsaved', { reason: reasonOf(error) })))
  reviewer.on('mistakes', (_, mistakes) => practiceQueue.add(mistakes))
  keepScores(sessions, store, {
    saved(play) {
      emit('scoreSaved', { play })
      course.changed()
    },
    failed: scoreFailed,
  })
  course.addSource(scoredStages(store))

  return {
    ...environment,
    jobs,
    background,
    sessions,
    lifecycle,
    coach,
    reviewer,
    course,
    puzzles,
    daily,
    targets,
    boardSets: new BoardSets(store, targets, course, puzzles),
    lessons,
    practice: new Practice(sessions, jobs, practiceQueue),
    newGames: new NewGames(sessions, jobs, store),
    async close() {
      stopWatchingDays()
      void targets.searches.stop()
      await sessions.flush()
      for (const listener of lifecycle.beforeClose) await listener()
      await jobs.close()
    },
  }
}
