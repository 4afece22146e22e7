import { untrack } from 'svelte'
import type { Suggestion } from '@shared/coach'
import type { Exercise, Judgement, Schedule } from '@shared/practice'
import { api } from '../../bridge'
import type { GameSession } from '../../play/game-session.svelte'
import { playSound } from '../../ui/sound'

/** The tries at one position. Make it while a component is being set up. */
export class Tries {
  /** Of the last move tried, until the next try. */
  judgement = $state.raw<Judgement>()
  /** Once asked for, it is drawn until a move is tried. */
  answer = $state.raw<Suggestion>()
  /** What the first try led to, unless the answer was shown before it. */
  schedule = $state.raw<Schedule>()
  /** A judgement that waits for its move's animation to end. */
  private unshown = $state.raw<Judgement>()
  private isAnswered = false

  constructor(
    private readonly session: GameSession,
    private readonly exercise: Exercise,
    private readonly onAnswered: (wasRight: boolean) => void,
  ) {
    untrack(() => this.invite())
    $effect(() =>
      session.onUpdate((update) => {
        if (this.hasMoved) void this.judge()
        // A key that is still held must not take the explanation away before it is read.
        else if (this.judgement && 'cause' in update && update.cause === 'move') this.mark(this.judgement)
        else this.invite()
      }),
    )
    $effect(() => {
      const { unshown } = this
      if (unshown && !session.animating) untrack(() => void this.show(unshown))
    })
  }

  /** Whether a move that counts has been made. */
  get hasMoved(): boolean {
    return this.session.state.effort > this.exercise.view.state.effort
  }

  /** Whether there is nothing to take back or clear. */
  get isFresh(): boolean {
    return !this.session.state.canUndo && !this.judgement
  }

  async reveal(): Promise<void> {
    await this.session.restart()
    await this.session.act(async (at) => void (this.answer = await api.practice.reveal(at)))
    this.count(false)
    if (!this.hasMoved) this.invite()
  }

  private invite(): void {
    this.judgement = this.unshown = undefined
    this.session.marks = { played: this.exercise.played }
    this.session.suggestion = this.answer
  }

  private async judge(): Promise<void> {
    const { id, state } = this.session
    this.judgement = this.unshown = this.answer = undefined
    const judgement = await api.practice.judge({ session: id })
    if (judgement?.schedule) this.count(judgement.result === 'good')
    this.schedule ??= judgement?.schedule
    if (this.session.state === state) this.unshown = judgement
  }

  private async show(judgement: Judgement): Promise<void> {
    const { session } = this
    const { result, explanation } = judgement
    this.unshown = undefined
    if (explanation?.played) await session.restart()
    if (explanation?.played && session.state.canUndo) return
    this.judgement = judgement
    if (result !== 'unknown') playSound(result === 'good' ? 'win' : 'refuse')
    if (explanation?.phases.length) await session.demonstrate(explanation.phases)
    if (this.judgement === judgement) this.mark(judgement)
  }

  private mark({ explanation }: Judgement): void {
    this.session.marks = { atFault: explanation?.atFault, played: explanation?.played }
  }

  private count(wasRight: boolean): void {
    if (!this.isAnswered) this.onAnswered(wasRight)
    this.isAnswered = true
  }
}
