import { onDestroy } from 'svelte'
import type { PracticeOverview } from '@shared/practice'
import { api, on } from '../../bridge'

/** A timer stands still while the computer sleeps, so a long wait is made of short ones. */
const LONGEST_WAIT_MS = 60_000

/** The state of the practice queue, kept up to date for as long as the calling component is mounted. */
export class LiveOverview {
  current = $state.raw<PracticeOverview>()
  private timer?: ReturnType<typeof setTimeout>
  private isGone = false

  constructor() {
    void this.refresh()
    $effect(() => on('mistakesQueued', () => this.refresh()))
    $effect(() => on('merged', () => this.refresh()))
    onDestroy(() => {
      this.isGone = true
      clearTimeout(this.timer)
    })
  }

  private async refresh(): Promise<void> {
    this.current = await api.practice.overview()
    const { nextDueAt } = this.current
    clearTimeout(this.timer)
    if (nextDueAt === undefined || this.isGone) return
    this.timer = setTimeout(() => this.refresh(), Math.min(nextDueAt - Date.now(), LONGEST_WAIT_MS))
  }
}
