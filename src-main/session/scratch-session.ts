import type { Move, Moves } from '@shared/game'
import { toMoveArray } from '@shared/moves'
import type { PlayView } from '@shared/play'
import { GameSession, type SessionHost } from './game-session'
import { splitByEffort, type Timeline } from './timeline'

export interface ScratchOptions {
  /** Takes moves only up to the first that counts, until that is taken back. */
  oneStep?: boolean
}

/** A position to try moves in. It is a retry that never ends, so nothing is saved or scored. */
export class ScratchSession<State = unknown> extends GameSession<State> {
  constructor(
    host: SessionHost,
    timeline: Timeline<State>,
    private readonly options: ScratchOptions,
  ) {
    super(host, 'scratch', timeline)
  }

  /** The moves made since the given position, once one of them counts. */
  get attempt(): Move[] | undefined {
    const { timeline, retryMoves = [] } = this
    const { game, state, ply } = timeline
    return game.effort(state) > game.effort(timeline.stateAt(ply - retryMoves.length)) ? retryMoves : undefined
  }

  override move(moves: Moves): void {
    if (!this.options.oneStep) return super.move(moves)
    const [step = []] = this.attempt ? [] : splitByEffort(this.timeline.game, this.timeline.state, toMoveArray(moves))
    if (step.length > 0) super.move(step)
  }

  override view(): PlayView {
    const view = super.view()
    return { ...view, header: { ...view.header, coachable: false, scratch: true } }
  }
}
