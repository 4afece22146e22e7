import { dailyKey, formatDay, type ParLine } from '@shared/daily'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import type { Drawing, SolutionOutcome } from '@shared/games/sokoban/library'
import type { Counts } from '@shared/games/sokoban/metric'
import { t } from '@shared/messages'
import type { Services } from '../../app/services'
import { sokoban } from '../../games/sokoban/game'
import { roomRecord } from '../../games/sokoban/records'
import { toStored } from '../../games/sokoban/rules/key'
import type { Solution } from '../../games/sokoban/search/solution'
import type { GameSession } from '../../session/game-session'

const GAME = sokoban.info.name

/** A daily board is an ordinary level in no pack, so its solutions, its par and its medal are the library's. */
export class DailyLevels {
  constructor(private readonly services: Pick<Services, 'daily' | 'puzzles' | 'sessions' | 'store'>) {
    services.daily.playElsewhere(GAME, (date) => ({ screen: 'sokoban-daily', props: { source: { daily: date } } }))
  }

  /** Also gives the library its pars. */
  async open(date: string): Promise<Drawing> {
    const { daily, sessions, store } = this.services
    const board = await daily.open(GAME, date)
    const rows = rowsOfGrid(sokoban.grid(sokoban.start(board.id, board.setup)))
    const drawing = { rows, title: t('daily.levelTitle', { day: formatDay(date, { dateStyle: 'medium' }) }) }
    const room = roomRecord(drawing)
    const stored = ({ solution, proven }: ParLine): Solution => ({
      lurd: toStored(solution.join(''), room.orientation),
      proven,
    })
    const solutions = { moves: stored(board), pushes: stored(board.effort ?? board) }
    sessions.unsaved.add({
      kind: 'game',
      write: () => store.pars.save(room, { solutions }, { passes: 0, settled: false }),
    })
    return drawing
  }

  /** The two measures count as their sum, which is on par only if both are. */
  noteSolution(date: string, { ownTimeline }: GameSession, { solution, standing }: SolutionOutcome): void {
    const { daily, puzzles } = this.services
    const { medal, unaided, par } = standing
    if (!solution.mine || !medal) return
    const sum = ({ moves, pushes }: Counts): number => moves + pushes
    // Restart clears the mark of help from an attempt, but a result that is shared must still tell of it.
    const helped =
      solution.origin === 'assisted' || ownTimeline.record.helpedSteps > 0 || Boolean(ownTimeline.record.earlierHelp)
    const value = sum(unaided ?? solution)
    puzzles.record(dailyKey(GAME, date), { value, better: 'lower', par: par && sum(par), medal, helped })
    daily.noteWin(GAME, date)
  }
}
