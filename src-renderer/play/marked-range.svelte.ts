import { t } from '@shared/messages'
import type { PlyRange } from '@shared/play'
import { useDismissal } from '../input/dismissal.svelte'
import { useCommands, type Action } from '../input/live-commands.svelte'
import { RANGE_COMMANDS } from '../input/shell-commands'
import { announce } from '../state/notices.svelte'
import type { GameSession } from './game-session.svelte'

export type RangeEnd = keyof PlyRange

/** A run of moves that the player has marked on the timeline. It holds at least one, and goes when the line changes. */
export class MarkedRange {
  value = $state.raw<PlyRange>()

  constructor(private readonly session: GameSession) {
    let { tip } = session.state
    session.onUpdate((update) => {
      if ('header' in update || update.state.tip !== tip) this.clear()
      tip = update.state.tip
    })
  }

  /** If that would cross the other end, or there is none, the range reaches to the line's own end. */
  mark(end: RangeEnd, ply: number): void {
    const { length } = this.session.state
    const { from, to } = this.value ?? { from: 0, to: length }
    const marked = end === 'from' ? { from: ply, to: to > ply ? to : length } : { from: from < ply ? from : 0, to: ply }
    if (marked.from === marked.to) return
    this.value = marked
    announce(describeRange(marked))
  }

  /** Moves an end as far as it can go towards `ply`, and says where that is. */
  drag(end: RangeEnd, ply: number): number {
    if (!this.value) return ply
    const { from, to } = this.value
    this.value = end === 'from' ? { from: Math.min(ply, to - 1), to } : { from, to: Math.max(ply, from + 1) }
    return this.value[end]
  }

  clear(): void {
    this.value = undefined
  }
}

/** Lets the player mark a range, which shows the timeline. Call it while a component starts. */
export function useRangeCommands(range: MarkedRange, session: GameSession, showTimeline: () => void): void {
  const marking = (end: RangeEnd, disabledBecause: Action['disabledBecause']): Action => ({
    // In its turn, so that the mark falls where the keys before it lead.
    run: () =>
      session.act(async () => {
        showTimeline()
        range.mark(end, session.state.ply)
      }),
    disabledBecause: () => (session.state.length === 0 ? 'disabled.noMoves' : disabledBecause?.()),
    typedAhead: () => session.awaitsReply,
  })
  useCommands(RANGE_COMMANDS, {
    markFrom: marking('from', () => session.state.ply === session.state.length && 'range.noMoveAfter'),
    markTo: marking('to', () => session.state.ply === 0 && 'range.noMoveBefore'),
    clearRange: { run: () => range.clear(), disabledBecause: () => !range.value && 'range.none' },
  })
  useDismissal({ isOpen: () => range.value !== undefined, dismiss: () => range.clear() })
}

export function describeRange({ from, to }: PlyRange): string {
  return t('range.moves', { first: from + 1, last: to, count: to - from })
}
