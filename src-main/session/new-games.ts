import { randomUUID } from 'node:crypto'
import { InputError } from '@shared/errors'
import type { Seat, Setup } from '@shared/game'
import type { GamePreview } from '@shared/play'
import type { Game, NewBoard } from '../games/contract'
import { gameNamed } from '../games/registry'
import { writeSaveFile } from '../games/save-file'
import type { Jobs } from '../jobs/jobs'
import type { Store } from '../store/store'
import { readGameRequest, repeatableParams } from './game-request'
import { Newest } from '../jobs/latest-task'
import { Play } from './timeline'
import type { Table } from './game-session'
import type { Tables } from './sessions'

const DEALING = 'deal'

export interface Deal {
  /** By default, those of the game on the table. */
  params?: string
  seed?: string
  setup?: Setup
}

/** Starts, resumes, saves and loads the games whose boards are dealt. Each game has one slot, named after it. */
export class Dealer {
  private readonly newest = new Newest()

  constructor(
    private readonly tables: Tables,
    private readonly jobs: Jobs,
    private readonly store: Store,
  ) {}

  /** Opens the game where it was left, or else a new one. */
  async resume(name: string): Promise<Table> {
    const game = gameNamed(name)
    const slot = { name }
    let play = await this.tables.autosave.load(game, slot)
    if (!play) {
      const params = game.info.defaultParams
      play = newPlay(game, await this.jobs.run('generate', { game: name, params, seed: randomUUID() }), {}, params)
      this.tables.autosave.touch(play, slot)
    }
    await this.tables.helpedBoards.shareMark(play)
    return this.tables.add('dealt', play, slot, await this.tables.autosave.orderOf(slot))
  }

  /** The game that `resume` would open, if one has been started. */
  async preview(name: string): Promise<GamePreview | undefined> {
    const game = gameNamed(name)
    const play = await this.tables.autosave.load(game, { name })
    if (!play) return undefined
    const { state, ply, params } = play
    return { ...game.outcome(state), ply, params, grid: game.grid(state) }
  }

  /** Replaces the table's game with a new board. Does nothing if cancelled. */
  deal(table: Table, { params, seed = randomUUID(), setup }: Deal): Promise<void> {
    const { game, record } = table.play
    return this.start(table, async (signal) => {
      const order = {
        game: record.game,
        params: game.params.print(game.params.parse(params ?? repeatableParams(table.play))),
        seed,
      }
      return newPlay(game, await this.jobs.run('generate', order, { signal }), setup ?? record.setup, order.params)
    })
  }

  cancel(): void {
    this.newest.cancel(DEALING)
  }

  /** Takes what a player types: a game ID, `PARAMS#seed`, `#seed`, or parameters alone. */
  async enter(table: Table, typed: string): Promise<void> {
    const { game, record } = table.play
    const request = readGameRequest(game, typed)
    if (!('id' in request)) return this.deal(table, request)
    await this.start(table, async (signal) =>
      newPlay(game, request, record.setup, await this.paramsOf(game, request.id, signal)),
    )
  }

  /** Takes up a recorded game from where it is being watched, as the game under way. */
  async playOn({ play: { game, record, history, ply } }: Table): Promise<void> {
    const { id, setup } = record
    const table = await this.resume(record.game)
    await this.start(table, async (signal) => {
      const params = await this.paramsOf(game, id, signal)
      const play = new Play(game, { id, setup, params, undone: true, helped: true })
      play.lay(history.line, 'player')
      play.seek(ply)
      return play
    })
    this.tables.close(table.id)
  }

  saveFile({ play: { record, history, originalUuid } }: Table): Uint8Array {
    const { game, id, setup, tip, ply, undone, helped } = record
    return writeSaveFile({ game, id, setup, steps: history.steps, tip, ply, undone, helped, play: originalUuid })
  }

  /** The game on the table is set aside, not given up. */
  async loadFile(table: Table, bytes: Uint8Array): Promise<void> {
    const { game } = table.play
    const { steps, play: copyOf, ...saved } = await this.jobs.run('readSave', bytes)
    if (saved.game !== game.info.name) {
      throw new InputError(`That is a game of ${gameNamed(saved.game).info.title}. Open that game, then load it there.`)
    }
    const params = await this.paramsOf(game, saved.id)
    const play = new Play(game, { ...saved, params, copyOf, setup: seated(game, saved.id, saved.setup) }, steps)
    await this.tables.helpedBoards.shareMark(play)
    table.replace(play)
    this.tables.emit('load', play)
  }

  /** Gives up the table's game for the one that `make` gives. Does nothing if cancelled. */
  private start(table: Table, make: (signal: AbortSignal) => Promise<Play>): Promise<void> {
    return this.newest.run(DEALING, async (signal) => {
      try {
        const play = await make(signal)
        await this.tables.helpedBoards.shareMark(play)
        if (signal.aborted) return
        if (!table.play.isAtStart && !table.play.isOver) this.tables.emit('abandon', table.play)
        table.replace(play)
      } catch (error) {
        if (!signal.aborted) throw error
      }
    })
  }

  /** The type that a board is scored under: the one that it was generated as, or else the one that fits it. */
  private async paramsOf({ info, params }: Game, id: string, signal?: AbortSignal): Promise<string> {
    if (!params.hiddenById) return params.ofId(id)
    await this.tables.autosave.flush()
    const known = await this.store.plays.paramsOfBoard(info.name, id)
    return known ?? this.jobs.run('paramsOfBoard', { game: info.name, id }, { signal })
  }
}

function newPlay(game: Game, { id, solution }: NewBoard, setup: Setup, params: string): Play {
  return new Play(game, { id, setup: seated(game, id, setup), params, solution })
}

/** Gives the set-up one seat for each of the board's players, keeping those already taken. */
function seated({ info, params }: Game, id: string, setup: Setup): Setup {
  if (!info.seats) return {}
  const { countField, strengths } = info.seats
  const length = Number(params.parse(params.ofId(id))[countField])
  const seatAt = (index: number): Seat => {
    const { name, strength } = setup.seats?.[index] ?? { name: `Player ${index + 1}`, strength: 0 }
    return { name, strength: Math.min(strength, strengths.length) }
  }
  return { seats: Array.from({ length }, (_, index) => seatAt(index)) }
}
