import { dialog, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { InputError } from '@shared/errors'
import type { SokobanRequests } from '@shared/games/sokoban/ipc/play'
import type { Warnings } from '@shared/games/sokoban/play'
import { MAX_TILES_ACROSS, MIN_TILES } from '@shared/games/sokoban/skins'
import type { Position } from '../../games/sokoban/position'
import { findWarnings } from '../../games/sokoban/warnings/deadlock'
import { paste, textToCopy } from './clipboard'
import { takeBackDeadlock } from './take-back'
import { keepSkin, readSkinFile } from '../skins/skins'
import { atTable, handler, noInput, place, type Handlers } from '../../app/handler'
import type { Services } from '../../app/services'

const MAX_PASTED_CHARACTERS = 64 * 2 ** 20
/** On a larger board, finding warnings would hold up the next move, so a worker does it. */
const QUICK_CELLS = 2500

const id = z.string().max(100)
const name = z.string().trim().min(1).max(200)
const cell = z.int().min(0)
const direction = z.int().min(0).max(3)
const drawing = z.object({
  rows: z.array(z.string()),
  title: z.string(),
  author: z.string().optional(),
  notes: z.string().optional(),
})
const source = z.union([z.object({ place }), z.object({ drawing, trial: z.boolean().optional() })])
const gesture = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('step'), direction }),
  z.object({ kind: z.literal('express'), direction }),
  z.object({ kind: z.literal('walk'), to: cell }),
  z.object({ kind: z.literal('carry'), box: cell, to: cell, measure: z.enum(['pushes', 'moves']) }),
])
const copying = atTable.extend({
  subject: z.enum(['level', 'position', 'moves', 'rest', 'solution']),
  runLength: z.boolean(),
})
const percentage = z.number().min(0).max(100)
const skin = z.object({
  name,
  bytes: z.instanceof(Uint8Array),
  layout: z.object({
    columns: z.int().min(MIN_TILES).max(MAX_TILES_ACROSS),
    rows: z.int().min(MIN_TILES).optional(),
    cutX: percentage,
    cutY: percentage,
    facing: z.boolean(),
  }),
})

export function sokobanHandlers(
  { sessions, library, store, jobs }: Services,
  window: BrowserWindow,
): Handlers<SokobanRequests> {
  async function warningsOf(position: Position): Promise<Warnings> {
    return position.cells.length > QUICK_CELLS ? jobs.run('findWarnings', position) : findWarnings(position)
  }

  return {
    openLevel: handler(z.object({ source: source.optional(), reverse: z.boolean().optional() }), (input) =>
      sessions.open(input.source, input.reverse),
    ),
    previewLevel: handler(noInput, () => sessions.preview()),
    neighbourLevel: handler(z.object({ place, direction: z.literal([1, -1]), unsolvedOnly: z.boolean() }), (input) =>
      library.levels.neighbour(input.place, input.direction, input.unsolvedOnly),
    ),
    watchSolution: handler(z.object({ solution: id, source: source.optional() }), (input) =>
      sessions.watchSolution(input.solution, input.source),
    ),
    watchMoves: handler(z.object({ source, lurd: z.string() }), (input) =>
      sessions.watchMoves(input.source, input.lurd),
    ),
    playOnFrom: handler(atTable, ({ table }) => sessions.playOnFrom(table)),
    levelBests: handler(z.object({ key: id }), ({ key }) => library.solutions.bests(key)),

    makeGesture: handler(atTable.extend({ gesture }), (input) => {
      const session = sessions.get(input.table)
      return session.make(input.gesture) ? session.table.version : undefined
    }),
    findReach: handler(atTable.extend({ cell }), (input) => sessions.get(input.table).reach(input.cell)),
    findWarnings: handler(atTable, ({ table }) => warningsOf(sessions.get(table).position)),
    takeBackDeadlock: handler(atTable, async (input) => {
      const { table } = sessions.get(input.table)
      await takeBackDeadlock(table, warningsOf)
      return table.version
    }),

    levelText: handler(copying, ({ table, subject, runLength }) =>
      textToCopy(library, sessions.get(table), subject, runLength),
    ),
    pasteIntoLevel: handler(
      atTable.extend({ text: z.string().max(MAX_PASTED_CHARACTERS, 'over the limit of 64 MB') }),
      ({ table, text }) => paste(library, sessions.get(table), text),
    ),

    listSnapshots: handler(atTable, ({ table }) => library.snapshots.list(sessions.get(table).level)),
    saveSnapshot: handler(atTable.extend({ name }), async (input) => {
      const session = sessions.get(input.table)
      await library.snapshots.add(session.level, { name: input.name, ...session.snapshot() })
    }),
    loadSnapshot: handler(atTable.extend({ uuid: id }), async ({ table, uuid }) => {
      const session = sessions.get(table)
      const snapshot = (await library.snapshots.list(session.level)).find((other) => other.uuid === uuid)
      if (!snapshot) throw new InputError('That snapshot is no longer in the library.')
      session.restore(snapshot)
      return session.table.version
    }),
    renameSnapshot: handler(z.object({ uuid: id, name }), (input) => library.snapshots.rename(input.uuid, input.name)),
    removeSnapshot: handler(z.object({ uuid: id }), ({ uuid }) => library.snapshots.remove(uuid)),

    listSkins: handler(noInput, () => store.skins.list()),
    loadSkin: handler(z.object({ id }), (input) => store.skins.get(input.id)),
    chooseSkinFile: handler(noInput, async () => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        properties: ['openFile'],
        filters: [{ name: 'Skin images', extensions: ['png', 'bmp'] }],
      })
      return canceled ? undefined : readSkinFile(filePaths[0])
    }),
    keepSkin: handler(skin, (input) => keepSkin(store, input)),
    removeSkin: handler(z.object({ id }), (input) => store.skins.remove(input.id)),
  }
}
