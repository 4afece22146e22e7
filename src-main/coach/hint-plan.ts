import type { Hint } from '@shared/coach'
import type { Analysis, Goal, Move } from '@shared/game'
import type { HintOutline } from '../jobs/tasks/outline-hint'
import type { GameSession } from '../session/game-session'
import type { Timeline } from '../session/timeline'
import { sameStepFrom } from './known-lines'
import { preview } from './preview'

/** One hint, told in stages. It is kept so that every stage speaks of the same step, and is counted once. */
export class HintPlan {
  private stagesCounted = 0

  constructor(
    private readonly goal: Goal,
    private readonly origin: unknown,
    private readonly step: Move[],
    private readonly answer: Omit<Analysis, 'line'>,
    private readonly outline: HintOutline,
  ) {}

  /** Whether it holds in the present position, which the player may have walked about in. */
  holdsIn({ game, state }: Timeline, goal: Goal): boolean {
    const isSameMove = goal.name === this.goal.name && game.effort(state) === game.effort(this.origin)
    return isSameMove && sameStepFrom(game, state, this.origin, this.step) !== undefined
  }

  /** The stage after the first `told`, and nothing of the later ones. None is skipped. */
  reveal(session: GameSession, told: number, despiteLoss: boolean): Hint {
    const { idea, place, stages } = this.outline
    if (this.answer.verdict === 'lost' && !this.goal.valueOnly && !despiteLoss) {
      session.markHelped('winnability')
      return { ...this.answer, version: session.version, stages }
    }
    const index = Math.min(told, this.stagesCounted, stages.length - 1)
    const stage = stages[index]
    if (index === this.stagesCounted) {
      this.stagesCounted++
      session.markHelped(stage)
    }

    const hint = { ...this.answer, version: session.version, stages, stage }
    if (stage === 'idea') return { ...hint, idea }
    if (stage === 'piece') return { ...hint, piece: place.piece }
    if (stage === 'destination') return { ...hint, ...place }
    const { game, state } = session.timeline
    return { ...hint, suggestion: preview(session, sameStepFrom(game, state, this.origin, this.step)!) }
  }
}
