import { readFile, stat } from 'node:fs/promises'
import { dialog, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { InputError, isInputError } from '@shared/errors'
import type { AtTable, PlayRequests, Version } from '@shared/ipc/session'
import { gameNamed } from '../games/registry'
import { checkSaveSize } from '../games/save-file'
import { idSchema, moveSchema, setupSchema } from '../games/schemas'
import { listBranches } from './branches'
import { checkParams, valuesInPlay } from './params'
import type { Table } from './game-session'
import { watchScore } from './scores'
import { writeWhole } from '../store/write-whole'
import { atTable, handler, noInput, type Handler, type Handlers } from '../app/handler'
import type { Services } from '../app/services'

const SAVE_EXTENSION = 'quadrille'
const shortText = z.string().max(200)
const count = z.int().min(0)
const ofGame = z.object({ game: shortText })
const striding = atTable.extend({ stride: z.enum(['step', 'effort', 'move']), held: z.boolean() })

export function playHandlers({ tables, dealer, store }: Services, window: BrowserWindow): Handlers<PlayRequests> {
  function changing<Input extends AtTable>(
    schema: z.ZodType<Input>,
    change: (table: Table, input: Input) => void | Promise<void>,
  ): Handler<Input, Version> {
    return handler(schema, async (input) => {
      const table = tables.get(input.table)
      await change(table, input)
      return table.version
    })
  }

  return {
    resumeGame: handler(ofGame, async ({ game }) => (await dealer.resume(game)).view()),
    previewGame: handler(ofGame, ({ game }) => dealer.preview(game)),
    closeTable: handler(atTable, ({ table }) => tables.close(table)),

    move: handler(atTable.extend({ moves: z.array(moveSchema) }), ({ table: id, moves }) => {
      try {
        const table = tables.get(id)
        table.move(moves)
        return table.version
      } catch (error) {
        if (isInputError(error)) return error.message
        throw error
      }
    }),
    undo: changing(striding, (table, { stride, held }) => table.undo(stride, held)),
    redo: changing(striding, (table, { stride, held }) => table.redo(stride, held)),
    returnToLatestGame: changing(atTable, (table) => table.returnToLatest()),
    restart: changing(atTable, (table) => table.restart()),
    seek: changing(atTable.extend({ ply: count }), (table, { ply }) => table.seek(ply)),
    listBranches: handler(atTable, ({ table }) => listBranches(tables.get(table).play)),
    followBranch: changing(atTable.extend({ tip: count, ply: count.optional() }), (table, { tip, ply }) =>
      table.follow(tip, ply),
    ),
    queryBoard: handler(
      atTable.extend({ name: shortText, args: z.array(z.int()).max(16) }),
      ({ table, name, args }) => {
        const { game, state } = tables.get(table).play
        if (!game.queries || !Object.hasOwn(game.queries, name)) throw new InputError(`There is no query "${name}".`)
        return game.queries[name](state, args)
      },
    ),
    boardText: handler(atTable, ({ table }) => {
      const { game, state } = tables.get(table).play
      return game.text(state)
    }),

    newGame: changing(atTable.extend({ params: shortText.optional(), setup: setupSchema.optional() }), (table, deal) =>
      dealer.deal(table, deal),
    ),
    enterGameId: changing(atTable.extend({ text: idSchema }), (table, { text }) => dealer.enter(table, text)),
    cancelNewGame: handler(noInput, () => dealer.cancel()),
    parseParams: handler(ofGame.extend({ params: shortText }), ({ game, params }) =>
      valuesInPlay(gameNamed(game), params),
    ),
    checkParams: handler(
      ofGame.extend({ values: z.record(shortText, z.union([z.number(), shortText, z.boolean()])) }),
      ({ game, values }) => checkParams(gameNamed(game), values),
    ),
    saveGameFile: handler(atTable, async ({ table: id }) => {
      const table = tables.get(id)
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: `${table.play.game.info.title}.${SAVE_EXTENSION}`,
        filters: [{ name: 'Quadrille games', extensions: [SAVE_EXTENSION] }],
      })
      if (!canceled) await writeWhole(filePath, dealer.saveFile(table))
      return !canceled
    }),
    loadGameFile: changing(atTable, async (table) => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        properties: ['openFile'],
        filters: [
          { name: 'Saved games', extensions: [SAVE_EXTENSION, 'sav'] },
          { name: 'All files', extensions: ['*'] },
        ],
      })
      if (canceled) return
      checkSaveSize((await stat(filePaths[0])).size)
      await dealer.loadFile(table, await readFile(filePaths[0]))
    }),

    playOn: handler(atTable, ({ table }) => dealer.playOn(tables.get(table))),
    listScoreGroups: handler(noInput, () => store.scores.groups()),
    listScores: handler(ofGame.extend({ params: shortText.optional() }), ({ game, params }) =>
      store.scores.list(game, params),
    ),
    watchScore: handler(z.object({ uuid: z.uuid() }), async ({ uuid }) =>
      (await watchScore(tables, store, uuid)).view(),
    ),
  }
}
