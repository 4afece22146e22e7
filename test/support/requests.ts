import type { Page } from 'playwright-core'
import { InputError } from '@shared/errors'

/** Asks the main process as the page does, by `subject.name`, and throws if it refuses. */
export async function request(page: Page, name: string, input?: unknown) {
  const reply = await page.evaluate(([name, input]) => window.quadrille.requests[name](input), [name, input])
  if (!reply.ok) throw new InputError(reply.reason)
  return reply.value
}
