import type { Store } from '../store/store'
import type { Play } from './timeline'
import type { UnsavedWork } from './unsaved-work'

/** Remembers the generated boards on which help was taken, so that the mark outlives the play that earned it. */
export class HelpedBoards {
  /** Holds the marks of this run even while the disk refuses them. */
  private readonly marked = new Set<string>()

  constructor(
    private readonly store: Store,
    private readonly unsaved: UnsavedWork,
  ) {}

  add(play: Play): void {
    const key = keyOf(play)
    if (this.marked.has(key.join(' '))) return
    this.marked.add(key.join(' '))
    this.unsaved.add({ kind: 'game', write: () => this.store.helpedBoards.add(...key) })
  }

  /** Marks the play if its board is marked, and the board if the play is. */
  async shareMark(play: Play): Promise<void> {
    const key = keyOf(play)
    if (play.record.helped) this.add(play)
    else if (this.marked.has(key.join(' ')) || (await this.store.helpedBoards.has(...key))) play.record.helped = true
  }
}

/** A game of several players always starts from an empty board, so its ID does not tell one game from another. */
function keyOf({ game, record, originalUuid }: Play): [game: string, board: string] {
  return [record.game, game.info.seats ? originalUuid : record.id.toLowerCase()]
}
