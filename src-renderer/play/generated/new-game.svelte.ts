import type { Setup } from '@shared/game'
import type { Version } from '@shared/ipc/session'
import { api } from '../../bridge'
import type { GameSession } from '../game-session.svelte'

let underWay = $state(0)

export function isGenerating(): boolean {
  return underWay > 0
}

/** Starts a new game, by default of the same type and with the same seats. It can be undone. */
export function newGame(session: GameSession, options: { params?: string; setup?: Setup } = {}): Promise<void> {
  return whileGenerating(session, api.games.generate({ session: session.id, ...$state.snapshot(options) }))
}

export function enterGameId(session: GameSession, text: string): Promise<void> {
  return whileGenerating(session, api.games.enterId({ session: session.id, text }))
}

async function whileGenerating(session: GameSession, request: Promise<Version>): Promise<void> {
  underWay++
  try {
    await session.reach(await request)
  } finally {
    underWay--
  }
}
