import { messageOf } from '@shared/errors'
import type { Events } from '@shared/ipc/api'
import { createJobs, type Jobs } from '../jobs/jobs'
import { installBuiltInPacks } from '../sokoban-services/library/built-in'
import { Library } from '../sokoban-services/library/library'
import { Sessions } from '../sokoban-services/play/level-sessions'
import { keepCoachedSolutions } from '../sokoban-services/solving/coached'
import { SolverQueue } from '../sokoban-services/solving/solver-queue'
import { Coach } from '../coach/coach'
import { Dealer } from '../session/new-games'
import { Tables } from '../session/sessions'
import { keepScores } from '../session/scores'
import type { Store } from '../store/store'

export type Emit = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void

export interface Surroundings {
  dataDir: string
  store: Store
  /** The built job worker. */
  workerFile: string
  emit: Emit
}

/** What the request handlers share. */
export interface Services extends Surroundings {
  jobs: Jobs
  tables: Tables
  dealer: Dealer
  coach: Coach
  sessions: Sessions
  library: Library
  solver: SolverQueue
  /** Saves what is unsaved and stops the workers. */
  close(): Promise<void>
}

export function createServices(surroundings: Surroundings): Services {
  const { dataDir, store, workerFile, emit } = surroundings
  const jobs = createJobs(workerFile, dataDir)
  const tables = new Tables(store)
  const reportUnsaved = (what: string) => (error: unknown) =>
    emit('problem', { message: `${what} could not be saved. ${messageOf(error)}` })
  const library = new Library(store, installBuiltInPacks(store).catch(reportUnsaved('The built-in levels')))

  library.onChange(() => emit('libraryChanged', undefined))
  tables.on('update', (_, update) => emit('tableUpdated', update))
  tables.on('saveFailure', reportUnsaved('Your game'))
  keepScores(tables, store, { saved: (play) => emit('scoreSaved', { play }), failed: reportUnsaved('Your score') })

  const services: Services = {
    ...surroundings,
    jobs,
    tables,
    coach: new Coach(tables, jobs),
    dealer: new Dealer(tables, jobs, store),
    library,
    sessions: new Sessions(tables, library, store, {
      solved: (table, outcome) => emit('levelSolved', { table: table.id, outcome }),
      unsaved(table, error) {
        emit('solutionUnsaved', { table: table.id })
        reportUnsaved('Your solution')(error)
      },
    }),
    solver: new SolverQueue(store, library, jobs, (runs) => emit('solverRunsChanged', runs)),
    async close() {
      await tables.flush()
      await services.solver.close()
      await jobs.close()
    },
  }
  keepCoachedSolutions(services.coach, services.sessions, library.solutions, reportUnsaved('The solution'))
  return services
}
