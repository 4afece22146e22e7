import { SvelteMap } from 'svelte/reactivity'

const MOST_KEPT = 2000

/** The cards of a search's results, fetched as they come into view. */
export class Cards<Card> {
  readonly #cards = new SvelteMap<number, Card | undefined>()
  readonly #fetch: (handles: number[]) => Promise<(Card | undefined)[]>
  #results: Uint32Array | undefined
  /* eslint-disable-next-line svelte/prefer-svelte-reactivity -- it changes while rendering, and nothing shows it */
  readonly #asked = new Set<number>()
  #wanted: number[] = []
  #refreshes = $state(0)

  constructor(fetch: (handles: number[]) => Promise<(Card | undefined)[]>) {
    this.#fetch = fetch
  }

  /** Reactive. After a new search the old card stays until its fresh one comes, so that nothing flickers. */
  at(results: Uint32Array, index: number): Card | undefined {
    void this.#refreshes
    if (results !== this.#results) this.#asked.clear()
    this.#results = results
    const handle = results[index]
    if (handle === undefined) return undefined
    if (!this.#asked.has(handle)) {
      this.#asked.add(handle)
      if (this.#wanted.push(handle) === 1) queueMicrotask(() => void this.#load())
    }
    return this.#cards.get(handle)
  }

  /** Fetches the cards that are in view again. */
  refresh(): void {
    this.#asked.clear()
    this.#refreshes++
  }

  async #load(): Promise<void> {
    const handles = this.#wanted.splice(0)
    const cards = await this.#fetch(handles)
    for (const [index, handle] of handles.entries()) this.#cards.set(handle, cards[index])
    for (const oldest of this.#cards.keys()) {
      if (this.#cards.size <= MOST_KEPT) break
      this.#cards.delete(oldest)
      this.#asked.delete(oldest)
    }
  }
}
