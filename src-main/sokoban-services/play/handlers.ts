import { InputError } from '@shared/errors'
import type { Warnings } from '@shared/games/sokoban/play'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { Position } from '../../games/sokoban/rules/position'
import { findWarnings } from '../../games/sokoban/deadlocks/warnings'
import type { SokobanServices } from '../services'
import { paste, textToCopy } from './clipboard'
import { takeBackDeadlock } from './take-back'

/** On a larger board, finding warnings would hold up the next move, so a worker does it. */
const QUICK_CELLS = 2500

export function levelPlayHandlers({ levelSessions, library, jobs }: SokobanServices): Handlers<Requests['levelPlay']> {
  async function warningsOf(position: Position): Promise<Warnings> {
    return position.cells.length > QUICK_CELLS ? jobs.run('findWarnings', position) : findWarnings(position)
  }

  return {
    open: (input) => levelSessions.open(input.source, input.reverse),
    preview: () => levelSessions.preview(),
    watchSolution: (input) => levelSessions.watchSolution(input.solution, input.source),
    watchMoves: (input) => levelSessions.watchMoves(input.source, input.lurd),
    playOnFrom: ({ session }) => levelSessions.playOnFrom(session),
    makeGesture: (input) => {
      const levelSession = levelSessions.get(input.session)
      return levelSession.make(input.gesture) ? levelSession.session.version : undefined
    },
    reach: (input) => levelSessions.get(input.session).reach(input.cell),
    warnings: ({ session }) => warningsOf(levelSessions.get(session).position),
    takeBackDeadlock: async (input) => {
      const { session } = levelSessions.get(input.session)
      await takeBackDeadlock(session, warningsOf)
      return session.version
    },
    text: ({ session, subject, runLength }) => textToCopy(library, levelSessions.get(session), subject, runLength),
    paste: ({ session, text }) => paste(library, levelSessions.get(session), text),
  }
}

export function snapshotHandlers({ levelSessions, library }: SokobanServices): Handlers<Requests['snapshots']> {
  return {
    list: ({ session }) => library.snapshots.list(levelSessions.get(session).level),
    save: async (input) => {
      const levelSession = levelSessions.get(input.session)
      await library.snapshots.add(levelSession.level, { name: input.name, ...levelSession.snapshot() })
    },
    load: async ({ session, uuid }) => {
      const levelSession = levelSessions.get(session)
      const snapshot = (await library.snapshots.list(levelSession.level)).find((other) => other.uuid === uuid)
      if (!snapshot) throw new InputError('That snapshot is no longer in the library.')
      levelSession.restore(snapshot)
      return levelSession.session.version
    },
    rename: (input) => library.snapshots.rename(input.uuid, input.name),
    remove: ({ uuid }) => library.snapshots.remove(uuid),
  }
}
