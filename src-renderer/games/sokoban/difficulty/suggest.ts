import type { LevelRef } from '@shared/games/sokoban/library'
import { t } from '@shared/messages'
import { api } from '../../../bridge'
import { notify, notifyRefusal } from '../../../state/notices.svelte'

/** Opens a suggested level, and says why that one. `except` is the key of the level in play. */
export async function playSuggestion(open: (place: LevelRef) => unknown, except?: string): Promise<void> {
  const suggestion = await api.levels.suggest({ except })
  if (!suggestion) return notifyRefusal(t('suggest.none'))
  const { place, difficulty, managed } = suggestion
  await open(place)
  notify(difficulty && managed ? t('suggest.rated', { difficulty, managed }) : t('suggest.inOrder'))
}
