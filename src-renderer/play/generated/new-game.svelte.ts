import type { Setup } from '@shared/game'
import type { Version } from '@shared/ipc/session'
import { api } from '../../bridge'
import type { Table } from '../game-session.svelte'

let underWay = $state(0)

export function isDealing(): boolean {
  return underWay > 0
}

/** Starts a new game, by default of the same type and with the same seats. It can be undone. */
export function newGame(table: Table, deal: { params?: string; setup?: Setup } = {}): Promise<void> {
  return dealing(table, api.newGame({ table: table.id, ...$state.snapshot(deal) }))
}

export function enterGameId(table: Table, text: string): Promise<void> {
  return dealing(table, api.enterGameId({ table: table.id, text }))
}

async function dealing(table: Table, request: Promise<Version>): Promise<void> {
  underWay++
  try {
    await table.reach(await request)
  } finally {
    underWay--
  }
}
