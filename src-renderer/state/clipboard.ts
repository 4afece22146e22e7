import { api } from '../bridge'
import { notify } from './notices.svelte'

/** Copies text and says so; `what` begins the sentence, as in "Game ID". */
export async function copy(text: string, what: string): Promise<void> {
  await api.app.copyText(text)
  notify(`${what} copied.`, 'good')
}
