import { isDeepStrictEqual } from 'node:util'
import { mostHelp, type HelpTaken } from '@shared/help'
import { plainIdOf } from '../games/plain-id'
import type { Store } from '../store/store'
import type { Timeline } from './timeline'
import type { UnsavedWork } from './unsaved-work'

/** Remembers the generated boards on which help was taken, so that later plays of the same board are marked too. */
export class HelpedBoards {
  /** Holds the marks of this run even while they cannot be written. */
  private readonly marked = new Map<string, HelpTaken>()

  constructor(
    private readonly store: Store,
    private readonly unsaved: UnsavedWork,
  ) {}

  add(timeline: Timeline): void {
    const key = keyOf(timeline)
    const before = this.marked.get(key.join(' '))
    const help = mostHelp(before, timeline.record.help) ?? {}
    if (isDeepStrictEqual(help, before)) return
    this.marked.set(key.join(' '), help)
    this.unsaved.add({ kind: 'game', write: () => this.store.helpedBoards.add(...key, help) })
  }

  /** Gives the play the help that its board has had, and the board that of the play. */
  async shareMark(timeline: Timeline): Promise<void> {
    const key = keyOf(timeline)
    if (timeline.record.helped) this.add(timeline)
    for (const help of [await this.store.helpedBoards.get(...key), this.marked.get(key.join(' '))]) {
      if (help) timeline.inheritHelp(help)
    }
  }
}

/** A game of several players always starts from an empty board, so its ID does not tell one game from another. */
function keyOf({ game, record, originalUuid }: Timeline): [game: string, board: string] {
  return [record.game, game.info.seats ? originalUuid : plainIdOf(record.game, record.id).toLowerCase()]
}
