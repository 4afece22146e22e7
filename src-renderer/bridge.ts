import type { Bridge, Events, Requests } from '@shared/ipc/api'

declare global {
  interface Window {
    quadrille: Bridge
  }
}

type Api = {
  [Name in keyof Requests]: (...args: Parameters<Requests[Name]>) => Promise<Awaited<ReturnType<Requests[Name]>>>
}

/** The main process said no. Left uncaught, it is shown to the player as a notice. Its `cause` is what was asked. */
export class Refusal extends Error {}

/** The main process's requests, by name. Arguments must be plain data: pass a `$state.snapshot` of reactive ones. */
export const api = new Proxy({} as Api, {
  get: (_, name: keyof Requests) => async (input: unknown) => {
    const reply = await window.quadrille.requests[name](input)
    if (!reply.ok) throw new Refusal(reply.message, { cause: input })
    return reply.value
  },
})

/** Returns a function that unsubscribes, so it can be the whole body of an `$effect`. */
export function on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
  return window.quadrille.on(name, listener)
}
