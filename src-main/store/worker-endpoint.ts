import type { MessagePort, Worker } from 'node:worker_threads'
import { transferHandlers, type Endpoint, type TransferHandler } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { InputError, isInputError } from '@shared/errors'
import type { Message } from '@shared/messages'

// Comlink copies only an error's name, message and stack. An `InputError` needs its reason too.
const standard = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, object>
transferHandlers.set('throw', {
  canHandle: standard.canHandle,
  serialize: (thrown: { value: unknown }) =>
    isInputError(thrown.value) ? [{ reason: thrown.value.reason }, []] : standard.serialize(thrown),
  deserialize(sent: { reason?: Message }) {
    if (sent.reason) throw new InputError(sent.reason)
    return standard.deserialize(sent)
  },
})

/** Either end of the channel to the store's thread, for comlink. */
export function endpointOf(port: Worker | MessagePort): Endpoint {
  return nodeEndpoint(port)
}
