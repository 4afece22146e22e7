import type { SolutionFilter } from '@shared/games/sokoban/library-search'
import { t } from '@shared/messages'
import { api } from '../../../../bridge'
import { notify } from '../../../../state/notices.svelte'

/** Asks where, writes those of the listed solutions that beat the last such export, and says so. */
export async function exportImproved({ pack, text, whose }: SolutionFilter): Promise<void> {
  const written = await api.solutions.exportImproved({ pack, text, whose })
  if (written) notify(t('solutions.improvedExported', { ...written }), 'good')
}
