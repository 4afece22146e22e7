import { onDestroy } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import type { Analysis } from '@shared/game'
import type { Branch } from '@shared/play'
import { api } from '../../bridge'
import type { GameSession } from '../game-session.svelte'

export interface BranchVerdict extends Omit<Analysis, 'line'> {
  /** How many searches, each longer than the last, have been made. */
  rounds: number
}

/** Kept while a session lasts, so that closing the panel loses none. A branch's last position never changes. */
const verdictsBySession = new WeakMap<GameSession, SvelteMap<string, BranchVerdict>>()

/** What the engine has said of the ends of branches. It is asked only when the player says so, since it is help. */
export class Verdicts {
  isJudging = $state(false)
  private readonly found: SvelteMap<string, BranchVerdict>
  private runs = 0

  constructor(private readonly session: GameSession) {
    this.found = verdictsBySession.get(session) ?? new SvelteMap()
    verdictsBySession.set(session, this.found)
    onDestroy(() => this.stop())
    // Restart may begin an attempt without help, and another game is not the one that the player asked about.
    onDestroy(session.onUpdate((update) => ('header' in update || update.state.ply === 0) && this.stop()))
  }

  of({ tip }: Branch): BranchVerdict | undefined {
    return this.found.get(this.keyOf(tip))
  }

  /** Those never judged, if there are any, and else those that need longer. The newest come first. */
  undecided(branches: Branch[]): Branch[] {
    const unfinished = branches.filter(({ status }) => status === 'playing').toReversed()
    const fresh = unfinished.filter((branch) => !this.of(branch))
    return fresh.length > 0 ? fresh : unfinished.filter((branch) => this.of(branch)?.verdict === 'unknown')
  }

  async judge(branches: Branch[]): Promise<void> {
    const run = ++this.runs
    this.isJudging = true
    try {
      for (const branch of branches) {
        const round = this.of(branch)?.rounds ?? 0
        const verdict = await api.analysis.judgeBranch({ session: this.session.id, tip: branch.tip, round })
        if (run !== this.runs) return
        this.found.set(this.keyOf(branch.tip), { ...verdict, rounds: round + 1 })
      }
    } finally {
      if (run === this.runs) this.isJudging = false
    }
  }

  stop(): void {
    if (this.isJudging) void api.analysis.stop({ purpose: 'branch' })
    this.runs++
    this.isJudging = false
  }

  private keyOf(tip: number): string {
    return `${this.session.state.play} ${tip}`
  }
}
