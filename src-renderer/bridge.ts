import { InputError } from '@shared/errors'
import type { Bridge, Events, Requests } from '@shared/ipc/registry'
import type { Client } from '@shared/ipc/request'
import type { AskQuery } from '@shared/ipc/session'

declare global {
  interface Window {
    quadrille: Bridge
  }
}

type Api = { session: { query: AskQuery } } & { [Subject in keyof Requests]: Client<Requests[Subject]> }

/**
 * The main process's requests, by subject and name. Arguments must be plain data: pass a `$state.snapshot` of reactive
 * ones. A failure throws an `InputError` whose `cause` is the argument. Left uncaught, it is shown as a notice.
 */
export const api = new Proxy({} as Api, {
  get: (_, subject: string) =>
    new Proxy({}, { get: (_, name: string) => (input: unknown) => send(`${subject}.${name}`, input) }),
})

async function send(request: string, input: unknown): Promise<unknown> {
  const reply = await window.quadrille.requests[request](input)
  if (!reply.ok) throw new InputError(reply.reason, { cause: input })
  return reply.value
}

/** Returns a function that unsubscribes, so it can be the whole body of an `$effect`. */
export function on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
  return window.quadrille.on(name, listener)
}
