import { listHelp } from '@shared/help'
import { msg, type Message } from '@shared/messages'
import { isBetter } from '@shared/targets'
import { api } from '../../bridge'
import { liveOn } from '../../state/live.svelte'
import type { GameSession } from '../game-session.svelte'

/** What to say of a finished game's score, only once that is stored. Call it while a component starts. */
export function liveSavedNote(session: GameSession): { readonly value: Message | undefined } {
  const stored = liveOn(
    'scoreSaved',
    () => ({ game: session.header.game, params: session.header.params }),
    (type) => api.scores.list(type),
  )
  return {
    get value() {
      const [scores, { scoredAs, score }] = [stored.value ?? [], session.shown]
      const own = scores.findLast((entry) => entry.play === scoredAs && entry.score === score)
      if (!own) return undefined
      if (own.help) return msg('help.scoreSaved', { help: listHelp(own.help) })
      if (own.undone || own.helped) return msg(own.helped ? 'play.scoreSavedHelped' : 'play.scoreSavedUndone')
      const { better } = session.info.score
      const others = scores.filter(
        (entry) => entry !== own && entry.result !== 'abandoned' && !entry.undone && !entry.helped,
      )
      const isBest = others.length > 0 && others.every((other) => isBetter(better, own.score, other.score))
      return msg(isBest ? 'play.scoreNewBest' : 'play.scoreSaved')
    },
  }
}
