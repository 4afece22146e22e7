// What a tile and a row of the table have in common.
import type { Attachment } from 'svelte/attachments'
import type { LevelCard } from '@shared/games/sokoban/library-search'
import { msg, t, type Message } from '@shared/messages'
import { topDialog } from '../../../../state/dialogs.svelte'

export interface LevelItem {
  /** Absent while it is loading. */
  card?: LevelCard
  index: number
  takesFocus: boolean
  onfocus: () => void
  /** Plays it, or shows why it cannot be played. */
  onopen: () => void
}

export function isSolvedBySolverOnly({ solverBests, bests }: LevelCard): boolean {
  return solverBests !== undefined && !bests
}

export function labelOf(card: LevelCard, acrossPacks: boolean): string {
  const values = { number: card.number, title: card.title, status: statusOf(card) }
  return acrossPacks ? t('library.tileWithPack', { ...values, pack: card.packTitle }) : t('library.tile', values)
}

function statusOf(card: LevelCard): Message {
  const { medal } = card.standing
  if (card.problem) return msg('library.statusBroken')
  if (medal) return msg('par.tileStatus', { medal })
  return msg(isSolvedBySolverOnly(card) ? 'library.statusSolvedBySolver' : 'library.statusUnsolved')
}

/**
 * The list keeps a row hidden until it has measured it, and nothing hidden can take the focus. Nor can anything behind
 * a dialog, where trying at every frame would keep the processor busy.
 */
export function focusWhenShown(onfocus: () => void): Attachment<HTMLElement> {
  return (button) => {
    if (topDialog()) return
    let frame = requestAnimationFrame(function take() {
      button.focus({ preventScroll: true, focusVisible: true })
      if (document.activeElement === button) onfocus()
      else frame = requestAnimationFrame(take)
    })
    return () => cancelAnimationFrame(frame)
  }
}
