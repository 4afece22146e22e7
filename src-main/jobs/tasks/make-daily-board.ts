import type { DailyBoard } from '@shared/daily'
import { weekdayOf } from '@shared/days'
import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import { Random } from '../../games/lib/random'
import { gameNamed } from '../../games/registry'
import type { JobControl } from '../control'
import { engineContext } from '../search'

export async function makeDailyBoard(
  { game, date }: { game: string; date: string },
  control: Pick<JobControl, 'cancelled' | 'cacheDir'>,
): Promise<DailyBoard> {
  const make = await gameNamed(game).loadDailyMaker?.()
  if (!make) throw new InputError(msg('puzzle.gone'))
  return make(weekdayOf(date), new Random(`daily:${game}:${date}`), engineContext(control))
}
