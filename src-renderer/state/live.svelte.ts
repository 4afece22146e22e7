import { untrack } from 'svelte'
import { messageOf } from '@shared/errors'
import type { Events } from '@shared/ipc/registry'
import { on } from '../bridge'

export interface Live<Value, Query> {
  /** The last result and its query, which stay while the next one is loading. */
  readonly value: Value | undefined
  readonly query: Query | undefined
  readonly failure: string | undefined
}

/**
 * Asks again whenever the query changes or one of `events` comes, with one request under way at a time, so that neither
 * typing nor a solver at work floods the store. Call it while a component starts.
 */
export function liveOn<Value, Query>(
  events: keyof Events | (keyof Events)[],
  query: () => Query,
  ask: (query: Query) => Promise<Value>,
): Live<Value, Query> {
  let answer = $state.raw<{ value?: Value; query?: Query; failure?: string }>({})
  let waiting: { query: Query } | undefined
  let asking = false

  async function refresh(query: Query): Promise<void> {
    waiting = { query }
    if (asking) return
    asking = true
    while (waiting) {
      const { query }: { query: Query } = waiting
      waiting = undefined
      answer = await ask(query).then(
        (value) => ({ value, query }),
        (error) => ({ failure: messageOf(error) }),
      )
    }
    asking = false
  }

  $effect(() => {
    const current = query()
    untrack(() => void refresh(current))
    const stops = [events].flat().map((event) => on(event, () => void refresh(current)))
    return () => stops.forEach((stop) => stop())
  })

  return {
    get value() {
      return answer.value
    },
    get query() {
      return answer.query
    },
    get failure() {
      return answer.failure
    },
  }
}
