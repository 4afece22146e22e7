import { reasonOf } from '@shared/errors'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import { paddedRows, trimmed, type EditorGrid } from '@shared/games/sokoban/editor-grid'
import type { Inspection, SolverVerdict } from '@shared/games/sokoban/ipc/editor'
import { t } from '@shared/messages'
import { api, on } from '../../../bridge'
import { notify } from '../../../state/notices.svelte'

/** The solver starts once the drawing has been unchanged for this long. */
const DEBOUNCE_MS = 250
const QUICK_SECONDS = 5
const LONG_SECONDS = 600

/** What is wrong with a grid and whether it can be solved, kept up to date while the calling component is mounted. */
export class DraftChecker {
  /** May be of an earlier version of the grid, unless `isCurrent`. */
  inspection = $state.raw<Inspection>()
  /** Absent while the solver runs, or while the drawing is not worth solving. */
  verdict = $state.raw<SolverVerdict>()
  positions = $state(0)
  private inspected = $state.raw<EditorGrid>()
  private inspecting = $state(false)
  private latestSearch = 0
  private debounce?: ReturnType<typeof setTimeout>

  constructor(private readonly grid: () => EditorGrid) {
    // As text, so that a change of margins alone does not disturb the solver.
    const level = $derived(rowsOfGrid(trimmed(grid())).join('\n'))
    const worthSolving = $derived(this.isPlayable && !this.inspection?.deadlock)

    $effect(() => on('drawingSearched', ({ positions }) => (this.positions = positions)))
    $effect(() => {
      if (!this.inspecting && !this.isCurrent) void this.inspect(grid())
    })
    $effect(() => {
      this.verdict = undefined
      this.positions = 0
      if (!worthSolving) return
      const rows = level.split('\n')
      this.debounce = setTimeout(() => this.solve(rows, QUICK_SECONDS), DEBOUNCE_MS)
      return () => this.cancelSearch()
    })
  }

  get isCurrent(): boolean {
    return this.inspected === this.grid()
  }

  get isPlayable(): boolean {
    return this.inspection?.problems.length === 0
  }

  get isThinking(): boolean {
    return this.isPlayable && !this.inspection?.deadlock && !this.verdict
  }

  /** The cells to mark, unless the grid has changed shape since they were found. */
  get faults(): number[] {
    return this.inspected?.width === this.grid().width ? (this.inspection?.faults ?? []) : []
  }

  thinkLonger(): void {
    void this.solve(rowsOfGrid(trimmed(this.grid())), LONG_SECONDS)
  }

  stop(): void {
    this.cancelSearch()
    this.verdict = { outcome: 'unknown' }
  }

  /** One at a time, so that a held key on a huge grid builds no queue. */
  private async inspect(grid: EditorGrid): Promise<void> {
    this.inspecting = true
    this.inspection = await api.editor.inspect({ rows: paddedRows(grid) })
    this.inspected = grid
    this.inspecting = false
  }

  private async solve(rows: string[], seconds: number): Promise<void> {
    const search = ++this.latestSearch
    this.verdict = undefined
    const verdict = await api.editor.solve({ rows, seconds }).catch((error: unknown): SolverVerdict => {
      if (search === this.latestSearch) notify(t('editor.solverFailed', { reason: reasonOf(error) }), 'problem')
      return { outcome: 'unknown' }
    })
    if (search === this.latestSearch) this.verdict = verdict
  }

  private cancelSearch(): void {
    this.latestSearch++
    clearTimeout(this.debounce)
    void api.editor.stop('solve')
  }
}
