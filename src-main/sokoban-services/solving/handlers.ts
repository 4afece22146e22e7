import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { SokobanServices } from '../services'

export function solverHandlers({ solver }: SokobanServices): Handlers<Requests['solver']> {
  return {
    start: (order) => solver.start(order),
    cancel: (run) => solver.cancel(run),
    dismiss: (run) => solver.dismiss(run),
    runs: () => solver.runs,
    results: (run) => solver.resultsOf(run),
  }
}
