import { InputError } from '@shared/errors'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { msg } from '@shared/messages'
import { roomRecord } from '../../games/sokoban/records'
import type { SokobanServices } from '../services'
import { paste, textToCopy, turnedText } from './clipboard'
import { isolateBoxes } from './isolate-boxes'
import { markedPushes } from './marked-pushes'
import { takeBackDeadlock } from './take-back'

export function levelPlayHandlers({
  sessions,
  levelSessions,
  library,
  jobs,
  parFinder,
}: SokobanServices): Handlers<Requests['levelPlay']> {
  return {
    open: async ({ source, reverse }) => {
      const opened = await levelSessions.open(source, reverse)
      const isTrial = source && 'trial' in source && source.trial
      if (!isTrial) parFinder.preferLevel(roomRecord(opened.level))
      return opened
    },
    preview: () => levelSessions.preview(),
    watchSolution: (input) => levelSessions.watchSolution(input.solution, input.source),
    watchMoves: (input) => levelSessions.watchMoves(input.source, input.lurd),
    playOnFrom: ({ session }) => levelSessions.playOnFrom(session),
    takeBackDeadlock: async (input) => {
      const { session } = levelSessions.get(input.session)
      await takeBackDeadlock(jobs, session)
      return session.version
    },
    isolateBoxes: async ({ session, boxes }) =>
      (await isolateBoxes(sessions, levelSessions.get(session).session, boxes)).view(),
    measures: ({ session }) => levelSessions.get(session).measures(),
    markedPushes: ({ session, range }) => markedPushes(library.solutions, levelSessions.get(session), range),
    text: ({ session, subject, runLength }) => textToCopy(library, levelSessions.get(session), subject, runLength),
    turnedText: ({ session, ...options }) => turnedText(levelSessions.get(session), options),
    paste: ({ session, text }) => paste(library, levelSessions.get(session), text),
  }
}

export function snapshotHandlers({ levelSessions, library }: SokobanServices): Handlers<Requests['snapshots']> {
  return {
    list: ({ session }) => library.snapshots.list(levelSessions.get(session).level),
    save: async (input) => {
      const levelSession = levelSessions.get(input.session)
      await library.snapshots.add(levelSession.level, { name: input.name, ...(await levelSession.snapshot()) })
    },
    load: async ({ session, uuid }) => {
      const levelSession = levelSessions.get(session)
      const snapshot = (await library.snapshots.list(levelSession.level)).find((other) => other.uuid === uuid)
      if (!snapshot) throw new InputError(msg('sokoban.snapshotGone'))
      await levelSession.restore(snapshot)
      return levelSession.session.version
    },
    rename: (input) => library.snapshots.rename(input.uuid, input.name),
    remove: ({ uuid }) => library.snapshots.remove(uuid),
  }
}
