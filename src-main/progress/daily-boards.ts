import { dailyKey, streakOf, type DailyBoard, type DailyRecord } from '@shared/daily'
import { addDays, isDay, localDay } from '@shared/days'
import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import type { DailyStatus, Destination } from '@shared/progress'
import { GAMES } from '../games/registry'
import type { PuzzleHost, Puzzles } from './puzzles'

const DAY_CHECK_MS = 30_000

type ScreenOfDay = (date: string) => Omit<Destination, 'title'>

/** Makes and keeps each day's boards, and knows which were won on their day. */
export class DailyBoards {
  /** By key. Holds this run's boards even while they cannot be written. */
  private readonly boards = new Map<string, Promise<DailyBoard>>()
  /** The keys of the boards that were last opened on their own day. */
  private readonly openedOnTheDay = new Set<string>()
  private readonly screens = new Map<string, ScreenOfDay>()

  constructor(
    private readonly host: PuzzleHost,
    private readonly puzzles: Puzzles,
    private readonly currentDay: () => string = localDay,
  ) {
    puzzles.addSource('daily', async (name) => {
      const [game, date = ''] = name.split(':')
      if (name !== `${game}:${date}` || this.screens.has(game)) return undefined
      const { id, setup, par, solution } = await this.open(game, date)
      return { game, id, setup, par, solution }
    })
    puzzles.on('result', ({ key }) => {
      const [kind, game, date] = key.split(':')
      if (kind === 'daily') this.noteWin(game, date)
    })
  }

  /** For a game that plays its boards on a screen of its own. It calls `open` and `noteWin`, and records results. */
  playElsewhere(game: string, screen: ScreenOfDay): void {
    this.screens.set(game, screen)
  }

  /** Reports a change when a new day begins, until the function that it returns is called. */
  watchForNewDay(): () => void {
    let day = this.currentDay()
    // A timer set for midnight would be wrong after a sleep, or a change of the clock.
    const timer = setInterval(() => {
      if (day !== (day = this.currentDay())) this.host.changed()
    }, DAY_CHECK_MS).unref()
    return () => clearInterval(timer)
  }

  async open(game: string, date: string): Promise<DailyBoard> {
    const [key, today] = [dailyKey(game, date), this.currentDay()]
    if (!isDay(date)) throw new InputError(msg('puzzle.gone'))
    if (date > today) throw new InputError(msg('daily.notYet'))
    if (date === today) this.openedOnTheDay.add(key)
    else this.openedOnTheDay.delete(key)
    const board = this.boards.get(key) ?? this.loadOrMake(game, date)
    this.boards.set(key, board)
    board.catch(() => this.boards.delete(key))
    return board
  }

  /** A win counts for the streak on the board's day, and after midnight if the board has stayed open. */
  noteWin(game: string, date: string): void {
    const { store, changed } = this.host
    if (!this.openedOnTheDay.has(dailyKey(game, date)) || this.currentDay() > addDays(date, 1)) return
    this.write(() => store.dailyBoards.markWonOnTheDay(game, date).then(changed))
  }

  async record(): Promise<DailyRecord> {
    const [results, timely] = await Promise.all([
      this.puzzles.results('daily:'),
      this.host.store.dailyBoards.listWonOnTheDay(),
    ])
    const timelyKeys = new Set(timely.map(({ game, date }) => dailyKey(game, date)))
    const wins = Object.entries(results).map(([key, result]) => {
      const [, game, date] = key.split(':')
      return { ...result, game, date, onTheDay: timelyKeys.has(key) }
    })
    return { today: this.currentDay(), wins }
  }

  async today(): Promise<DailyStatus[]> {
    const { today, wins } = await this.record()
    return GAMES.filter((game) => game.loadDailyMaker).map(({ info: { name: game } }) => {
      const own = wins.filter((win) => win.game === game)
      const medal = own.find(({ date }) => date === today)?.medal
      return { game, medal, streak: streakOf(own, today).current, play: this.destination(game, today) }
    })
  }

  destination(game: string, date: string): Destination {
    const screen = this.screens.get(game)?.(date) ?? { screen: 'daily-board', props: { game, date } }
    return { title: msg('daily.board'), ...screen }
  }

  private async loadOrMake(game: string, date: string): Promise<DailyBoard> {
    const { store, jobs } = this.host
    const stored = await store.dailyBoards.get(game, date)
    if (stored) return stored
    const board = await jobs.run('makeDailyBoard', { game, date })
    this.write(() => store.dailyBoards.add(game, date, board))
    return board
  }

  private write(write: () => Promise<void>): void {
    this.host.sessions.unsaved.add({ kind: 'score', write, onFailure: this.host.failed })
  }
}
