import { t } from '@shared/messages'
import { api } from '../../../../bridge'
import { notify } from '../../../../state/notices.svelte'

/** Asks where, writes the pack with its solutions, and says so. */
export async function exportPack(pack: string): Promise<void> {
  const path = await api.packs.export(pack)
  if (path) notify(t('library.exported', { path }), 'good')
}
