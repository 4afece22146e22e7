import type { RoomRecord } from '../../games/sokoban/records'
import type { Store } from '../../store/store'
import { PASS_SECONDS } from './par-pass'

/** One piece of background work on one level. */
export interface Turn {
  room: RoomRecord
  /** Its rating, or a pass of the search for its par, numbered from 0. */
  pass: 'rating' | number
}

/** Gives one pass to every level that lacks it. */
interface Round {
  pass: Turn['pass']
  wanted(): Promise<Uint32Array>
  /** Those that are left, with the next one last. */
  handles?: number[]
}

export function isLongPass({ pass }: Turn): boolean {
  return pass !== 'rating' && pass > 0
}

/** What the level lacks first: its rating, or any pass up to `last`. */
export async function nextTurnOf(store: Store, room: RoomRecord, last: Turn['pass']): Promise<Turn | undefined> {
  if (last === 'rating') return (await store.ratings.get(room.key)) === undefined ? { room, pass: last } : undefined
  const { settled, passes } = await store.pars.effort(room.key)
  return settled || passes > last ? undefined : { room, pass: passes }
}

/** The library's turns in order. The pack being looked at has its ratings and first passes before any other has. */
export class TurnQueue {
  private readonly rounds: Round[]

  constructor(
    private readonly store: Store,
    viewedPack: string | undefined,
  ) {
    const ofViewed: Round[] = [
      { pass: 'rating', wanted: () => store.ratings.wanted(viewedPack) },
      { pass: 0, wanted: () => store.pars.wanted(1, viewedPack, true) },
    ]
    this.rounds = [
      ...(viewedPack ? ofViewed : []),
      { pass: 'rating', wanted: () => store.ratings.wanted() },
      ...PASS_SECONDS.map((_, pass) => ({ pass, wanted: () => store.pars.wanted(pass + 1, viewedPack) })),
    ]
  }

  /** The first turn that is still needed, among the ratings and the first `passes`, and how many are left in its round. */
  async next(passes: number, isClosed: () => boolean): Promise<{ turn: Turn; levelsLeft: number } | undefined> {
    for (const round of this.rounds.filter(({ pass }) => pass === 'rating' || pass < passes)) {
      const handles = (round.handles ??= [...(await round.wanted())].reverse())
      for (; handles.length > 0 && !isClosed(); handles.pop()) {
        const room = await this.store.pars.room(handles.at(-1)!)
        const turn = room && (await nextTurnOf(this.store, room, round.pass))
        if (turn) return { turn, levelsLeft: handles.length }
      }
    }
    return undefined
  }
}
