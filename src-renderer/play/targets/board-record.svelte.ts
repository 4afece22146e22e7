import type { BoardRecord } from '@shared/targets'
import { api } from '../../bridge'
import { liveOn } from '../../state/live.svelte'
import type { GameSession } from '../game-session.svelte'

/** The most that the main process takes. */
const MAX_WANTED = 200

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const wanted = new Set<{ game: string; id: string }>()
let isSendDue = false

/** The record of the session's board, kept up to date. Call it while a component starts. */
export function liveRecord(session: GameSession): { readonly value: BoardRecord | undefined } {
  const { game } = session.header
  const record = liveOn(
    'progressChanged',
    () => session.header.id,
    (id) => api.targets.record({ game, id }),
  )
  return {
    get value() {
      return record.query === session.header.id ? record.value : undefined
    },
  }
}

/** Has the engine play a board, until the function that is returned is called. */
export function wantEngineScore(game: string, id: string): () => void {
  const board = { game, id }
  wanted.add(board)
  sendWanted()
  return () => {
    wanted.delete(board)
    sendWanted()
  }
}

/** Once for all that changes together, such as a screen of thumbnails. */
function sendWanted(): void {
  if (isSendDue) return
  isSendDue = true
  setTimeout(() => {
    isSendDue = false
    void api.targets.want([...wanted].slice(0, MAX_WANTED))
  })
}
