import { EventEmitter } from 'node:events'
import { InputError } from '@shared/errors'
import type { Moves, Setup } from '@shared/game'
import { msg } from '@shared/messages'
import type { MoveSource, PlayUpdate } from '@shared/play'
import type { Game } from '../games/contract'
import type { PositionQuestion } from '../jobs/tasks/position'
import type { Store } from '../store/store'
import { Autosave, type Slot } from './autosave'
import { GameSession, type SessionHost, type SessionKind } from './game-session'
import { HelpedBoards } from './helped-boards'
import type { PlayOrder } from './play-order'
import { ScratchSession, type ScratchOptions } from './scratch-session'
import { Timeline } from './timeline'
import { UnsavedWork, type WorkKind } from './unsaved-work'

/** A reloaded window never closes its sessions, so the oldest are closed for it. */
const MAX_OPEN = 16

interface SessionEvents {
  update: [session: GameSession, update: PlayUpdate]
  /** The play has had its first help. */
  help: [session: GameSession]
  /** A move or a redo has just ended the game. */
  finish: [session: GameSession]
  /** An unfinished game has been left for a new one. */
  abandon: [timeline: Timeline]
  /** A save file has been loaded. */
  load: [timeline: Timeline]
  close: [session: GameSession]
  saveFailure: [error: unknown]
}

/** The sessions that are open. */
export class Sessions extends EventEmitter<SessionEvents> {
  readonly autosave: Autosave
  readonly unsaved = new UnsavedWork()
  readonly helpedBoards: HelpedBoards
  private readonly open = new Map<string, GameSession>()
  private readonly host: SessionHost

  constructor(store: Store) {
    super()
    this.autosave = new Autosave(store, (error) => this.emit('saveFailure', error))
    this.helpedBoards = new HelpedBoards(store, this.unsaved)
    this.host = {
      autosave: this.autosave,
      helpedBoards: this.helpedBoards,
      publish: (session, update) => this.emit('update', session, update),
      helped: (session) => this.emit('help', session),
      finished: (session) => this.emit('finish', session),
    }
  }

  /** What is not in the database yet: nothing, unless a write is under way or the disk refuses. */
  get unsavedKinds(): WorkKind[] {
    const kinds = new Set(this.unsaved.writes.map(({ kind }) => kind))
    if (this.autosave.hasUnsaved) kinds.add('game')
    return [...kinds]
  }

  async flush(): Promise<void> {
    await Promise.all([this.autosave.flush(), this.unsaved.flush()])
  }

  get(id: string): GameSession {
    const session = this.open.get(id)
    if (!session) throw new InputError(msg('play.sessionClosed'))
    return session
  }

  /** Opens a fixed board where it was left, or at its start with redo intact if it was finished. With no slot, nothing is saved. */
  async openLevel<State>(game: Game<State>, id: string, setup: Setup, slot?: Slot): Promise<GameSession<State>> {
    const stored = slot && ((await this.autosave.load(game, slot)) as Timeline<State> | undefined)
    const timeline = stored ?? new Timeline(game, { id, setup })
    if (timeline.isOver) {
      timeline.seek(0)
      timeline.beginAttempt()
    }
    // A merge can leave a level with an attempt from each computer.
    return this.add('level', timeline, slot, slot && (await this.autosave.orderOf(slot)))
  }

  /** Opens moves to watch, at their end. */
  async openRecording<State>(
    game: Game<State>,
    id: string,
    setup: Setup,
    moves: Moves,
    source: MoveSource = 'player',
  ): Promise<GameSession<State>> {
    return this.add('recording', await Timeline.after(game, { id, setup }, moves, source))
  }

  async openScratch<State>(
    game: Game<State>,
    { id, setup, moves }: Omit<PositionQuestion, 'game'>,
    options: ScratchOptions = {},
  ): Promise<ScratchSession<State>> {
    const session = new ScratchSession(this.host, await Timeline.after(game, { id, setup }, moves), options)
    await session.beginRetry(moves)
    return this.keepOpen(session)
  }

  add<State>(kind: SessionKind, timeline: Timeline<State>, slot?: Slot, order?: PlayOrder): GameSession<State> {
    return this.keepOpen(new GameSession(this.host, kind, timeline, slot, order))
  }

  close(id: string): void {
    const session = this.open.get(id)
    this.open.delete(id)
    if (session) this.emit('close', session)
  }

  private keepOpen<Session extends GameSession>(session: Session): Session {
    const { slot } = session
    for (const other of this.open.values()) {
      if (this.open.size >= MAX_OPEN || (slot && other.slot?.name === slot.name)) this.close(other.id)
    }
    this.open.set(session.id, session)
    return session
  }
}
