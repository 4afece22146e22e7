import { t } from '@shared/messages'
import type { GamePreview } from '@shared/play'
import { seatName } from '@shared/seats'
import { api } from '../../bridge'
import type { GameModule, Resumption } from '../../games/module'
import { infoOf, labelOfParams } from '../../state/app-info'

/** What opening the game would come back to, if anything. */
export async function resumptionOf(game: GameModule): Promise<Resumption | undefined> {
  if (game.resumption) return game.resumption()
  const preview = await api.games.preview({ game: game.name })
  if (!preview || preview.ply === 0 || preview.status !== 'playing') return undefined
  return { caption: captionOf(game.name, preview), grid: preview.grid }
}

function captionOf(game: string, { params, seats = [] }: GamePreview): string {
  const computers = seats.filter(({ strength }) => strength > 0)
  if (seats.length !== 2 || computers.length !== 1) return labelOfParams(game, params)
  return t('home.against', { opponent: seatName(computers[0], infoOf(game).seats?.strengths) })
}
