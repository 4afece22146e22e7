import { reasonOf } from '@shared/errors'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import { drawnBounds, paddedRows, trimmed, type EditorGrid } from '@shared/games/sokoban/editor-grid'
import type { Difficulty } from '@shared/games/sokoban/difficulty'
import type { Findings, Inspection, SolverVerdict } from '@shared/games/sokoban/ipc/editor'
import { countsOf } from '@shared/games/sokoban/metric'
import { t } from '@shared/messages'
import { api, on } from '../../../bridge'
import { notify } from '../../../state/notices.svelte'

/** The solver starts once the drawing has been unchanged for this long. */
const DEBOUNCE_MS = 250
const QUICK_SECONDS = 5
const LONG_SECONDS = 600

/** In the cells of the grid, with its margins. */
export type MarkedFindings = Pick<Findings, 'unusedFloor' | 'unmovedBoxes'>

/** What is wrong with a grid and what the solver finds, kept up to date while the calling component is mounted. */
export class DraftChecker {
  /** May be of an earlier version of the grid, unless `isCurrent`. */
  inspection = $state.raw<Inspection>()
  /** Absent while the solver runs, or while the drawing is not worth solving. */
  verdict = $state.raw<SolverVerdict>()
  /** Once it is solved. */
  findings = $state.raw<Findings>()
  difficulty = $state<Difficulty>()
  /** Whether a solution with fewer pushes is being sought. */
  isShortening = $state(false)
  positions = $state(0)
  private inspected = $state.raw<EditorGrid>()
  private inspecting = $state(false)
  private latestSearch = 0
  private debounce?: ReturnType<typeof setTimeout>

  /** `known` gives moves that may solve the grid. */
  constructor(
    private readonly grid: () => EditorGrid,
    private readonly known: () => string | undefined,
  ) {
    // As text, so that a change of margins alone does not disturb the solver.
    const level = $derived(rowsOfGrid(trimmed(grid())).join('\n'))
    const worthSolving = $derived(this.isPlayable && !this.inspection?.deadlock)

    $effect(() => on('drawingSearched', ({ positions }) => (this.positions = positions)))
    $effect(() => {
      if (!this.inspecting && !this.isCurrent) void this.inspect(grid())
    })
    $effect(() => {
      this.verdict = undefined
      this.findings = undefined
      this.difficulty = undefined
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

  get markedFindings(): MarkedFindings | undefined {
    const grid = this.grid()
    const bounds = this.findings && drawnBounds(grid)
    if (!this.findings || !bounds) return undefined
    const width = bounds.right - bounds.left + 1
    const onGrid = (cell: number): number =>
      (Math.floor(cell / width) + bounds.top) * grid.width + (cell % width) + bounds.left
    return { unusedFloor: this.findings.unusedFloor.map(onGrid), unmovedBoxes: this.findings.unmovedBoxes.map(onGrid) }
  }

  /** Whether more time could give a verdict, or fewer pushes, or their proof. */
  get canThinkLonger(): boolean {
    return this.verdict?.outcome === 'unknown' || (this.findings?.proven === false && !this.isShortening)
  }

  thinkLonger(): void {
    const rows = rowsOfGrid(trimmed(this.grid()))
    void (this.findings ? this.study(rows, LONG_SECONDS, this.findings.solutions) : this.solve(rows, LONG_SECONDS))
  }

  /** A search for fewer pushes still gives its best. */
  stop(): void {
    if (this.verdict) return void api.editor.stop('solve')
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
    const answer = await this.reportingFailure(api.editor.solve({ rows, seconds, known: this.known() }))
    if (search !== this.latestSearch) return
    this.verdict = answer ?? { outcome: 'unknown' }
    if (answer?.outcome !== 'solved') return
    void this.rate(rows)
    // The first solution's findings are shown while a better one is sought.
    await this.study(rows, 0, [answer.lurd])
    if (search === this.latestSearch) await this.study(rows, QUICK_SECONDS, [answer.lurd])
  }

  private async study(rows: string[], seconds: number, solutions: string[]): Promise<void> {
    const search = this.latestSearch
    this.isShortening = true
    const findings = await this.reportingFailure(api.editor.study({ rows, seconds, solutions }))
    if (search !== this.latestSearch) return
    this.isShortening = false
    if (!findings) return
    const [lurd] = findings.solutions
    this.findings = findings
    this.verdict = { outcome: 'solved', lurd, ...countsOf(lurd) }
  }

  private async rate(rows: string[]): Promise<void> {
    const search = this.latestSearch
    const difficulty = await this.reportingFailure(api.editor.rate({ rows }))
    if (search === this.latestSearch) this.difficulty = difficulty
  }

  private reportingFailure<Answer>(request: Promise<Answer>): Promise<Answer | undefined> {
    const search = this.latestSearch
    return request.catch((error: unknown) => {
      if (search === this.latestSearch) notify(t('editor.solverFailed', { reason: reasonOf(error) }), 'problem')
      return undefined
    })
  }

  private cancelSearch(): void {
    this.latestSearch++
    this.isShortening = false
    clearTimeout(this.debounce)
    void api.editor.stop('solve')
    void api.editor.stop('rate')
  }
}
