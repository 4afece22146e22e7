import { api } from '../../bridge'
import { go } from '../../state/navigation.svelte'

let isUnderWay = false

/** Opens the board of a score afresh, once however often it is clicked. */
export async function retryScore(game: string, uuid: string): Promise<void> {
  if (isUnderWay) return
  isUnderWay = true
  await api.targets.retryScore({ uuid }).finally(() => (isUnderWay = false))
  go('generated', { game })
}
