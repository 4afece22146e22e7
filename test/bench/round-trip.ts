import type { Page } from 'playwright-core'

/** The milliseconds that a request takes, timed in the page. */
export function roundTrip(page: Page, name: string, input?: object): Promise<number> {
  return page.evaluate(
    async ({ name, input }) => {
      const began = performance.now()
      const reply = await window.quadrille.requests[name](input)
      if (!reply.ok) throw new Error(JSON.stringify(reply))
      return performance.now() - began
    },
    { name, input },
  )
}
