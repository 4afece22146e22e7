import type { Store } from '../store/store'
import type { Timeline } from './timeline'
import type { UnsavedWork } from './unsaved-work'

/** Remembers the generated boards on which help was taken, so that later plays of the same board are marked too. */
export class HelpedBoards {
  /** Holds the marks of this run even while they cannot be written. */
  private readonly marked = new Set<string>()

  constructor(
    private readonly store: Store,
    private readonly unsaved: UnsavedWork,
  ) {}

  add(timeline: Timeline): void {
    const key = keyOf(timeline)
    if (this.marked.has(key.join(' '))) return
    this.marked.add(key.join(' '))
    this.unsaved.add({ kind: 'game', write: () => this.store.helpedBoards.add(...key) })
  }

  /** Marks the play if its board is marked, and the board if the play is. */
  async shareMark(timeline: Timeline): Promise<void> {
    const key = keyOf(timeline)
    if (timeline.record.helped) this.add(timeline)
    else if (this.marked.has(key.join(' ')) || (await this.store.helpedBoards.has(...key)))
      timeline.record.helped = true
  }
}

/** A game of several players always starts from an empty board, so its ID does not tell one game from another. */
function keyOf({ game, record, originalUuid }: Timeline): [game: string, board: string] {
  return [record.game, game.info.seats ? originalUuid : record.id.toLowerCase()]
}
