import { t, type Message } from '@shared/messages'
import { api } from '../bridge'
import { notify } from './notices.svelte'

/** Copies text and shows a `confirmation`, such as "Game ID copied." */
export async function copy(text: string, confirmation: Message): Promise<void> {
  await api.app.copyText(text)
  notify(t(confirmation), 'good')
}
