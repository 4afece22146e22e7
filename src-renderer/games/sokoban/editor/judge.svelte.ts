import { messageOf } from '@shared/errors'
import type { Inspection, SolverVerdict } from '@shared/games/sokoban/ipc/editor'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import { api, on } from '../../../bridge'
import { notify } from '../../../state/notices.svelte'
import { rowsOfSheet, trimmed, type Sheet } from '@shared/games/sokoban/sheet'

/** The solver starts once the drawing has rested this long. */
const REST_MS = 250
const GLANCE_SECONDS = 5
const LONG_SECONDS = 600

/** What is wrong with a sheet and whether it can be solved, kept up to date while the calling component is mounted. */
export class Judge {
  /** Of the sheet as it was a moment ago, until `isCurrent`. */
  inspection = $state.raw<Inspection>()
  /** Absent while the solver thinks, or has nothing to think about. */
  verdict = $state.raw<SolverVerdict>()
  positions = $state(0)
  private inspected = $state.raw<Sheet>()
  private inspecting = $state(false)
  private question = 0
  private rest?: ReturnType<typeof setTimeout>

  constructor(private readonly sheet: () => Sheet) {
    // As text, so that a change of margins alone does not disturb the solver.
    const level = $derived(rowsOfGrid(trimmed(sheet())).join('\n'))
    const worthSolving = $derived(this.isPlayable && !this.inspection?.deadlock)

    $effect(() => on('drawingSearched', ({ positions }) => (this.positions = positions)))
    $effect(() => {
      if (!this.inspecting && !this.isCurrent) void this.inspect(sheet())
    })
    $effect(() => {
      this.verdict = undefined
      this.positions = 0
      if (!worthSolving) return
      const rows = level.split('\n')
      this.rest = setTimeout(() => this.solve(rows, GLANCE_SECONDS), REST_MS)
      return () => this.abandon()
    })
  }

  get isCurrent(): boolean {
    return this.inspected === this.sheet()
  }

  get isPlayable(): boolean {
    return this.inspection?.problems.length === 0
  }

  get isThinking(): boolean {
    return this.isPlayable && !this.inspection?.deadlock && !this.verdict
  }

  /** The cells to mark, unless the sheet has changed shape since they were found. */
  get faults(): number[] {
    return this.inspected?.width === this.sheet().width ? (this.inspection?.faults ?? []) : []
  }

  thinkLonger(): void {
    void this.solve(rowsOfGrid(trimmed(this.sheet())), LONG_SECONDS)
  }

  stop(): void {
    this.abandon()
    this.verdict = { outcome: 'unknown' }
  }

  /** One at a time, so that a held key on a huge sheet builds no queue. */
  private async inspect(sheet: Sheet): Promise<void> {
    this.inspecting = true
    this.inspection = await api.editor.inspect({ rows: rowsOfSheet(sheet) })
    this.inspected = sheet
    this.inspecting = false
  }

  private async solve(rows: string[], seconds: number): Promise<void> {
    const question = ++this.question
    this.verdict = undefined
    const verdict = await api.editor.solve({ rows, seconds }).catch((error: unknown): SolverVerdict => {
      if (question === this.question) notify(`The solver failed. ${messageOf(error)}`, 'problem')
      return { outcome: 'unknown' }
    })
    if (question === this.question) this.verdict = verdict
  }

  private abandon(): void {
    this.question++
    clearTimeout(this.rest)
    void api.editor.stop('solve')
  }
}
