import { clipboard, type BrowserWindow } from 'electron'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { t } from '@shared/messages'
import { levelOfMoves } from '../../games/sokoban/formats/level-of-moves'
import { chooseFileToSave } from '../../session/handlers/file-dialogs'
import { writeWhole } from '../../store/write-whole'
import { fileNameOf } from '../library/export'
import type { SokobanServices } from '../services'
import { EditorJobs } from './editor-jobs'
import { inspectDrawing } from './inspect'
import { findCopy, openDrawing, saveDrawing } from './own-levels'

// The pack readers are large, and the app starts faster without them.
const exchange = (): Promise<typeof import('./exchange')> => import('./exchange')

export function editorHandlers(
  { jobs, library, emit }: SokobanServices,
  window: BrowserWindow,
): Handlers<Requests['editor']> {
  const editorJobs = new EditorJobs(jobs)
  return {
    inspect: ({ rows }) => inspectDrawing(rows),
    solve: ({ rows, seconds, known }) =>
      editorJobs.solve(rows, seconds, (positions) => emit('drawingSearched', { positions }), known),
    study: ({ rows, seconds, solutions }) => editorJobs.study(rows, seconds, solutions),
    rate: ({ rows }) => editorJobs.rate(rows),
    open: (place) => openDrawing(library.levels, place),
    paste: async () => (await exchange()).drawingOfText(await clipboard.readText()),
    pasteSquares: async () => (await exchange()).squaresOfText(await clipboard.readText()),
    levelOfMoves,
    findSavedCopy: (copy) => findCopy(library.levels, copy),
    save: (saving) => saveDrawing(library.levels, saving),
    export: async (drawing) => {
      const filePath = await chooseFileToSave(window, 'levels', {
        name: fileNameOf(drawing.title),
        filters: [{ name: t('editor.fileType'), extensions: ['sok'] }],
      })
      if (!filePath) return undefined
      await writeWhole(filePath, (await exchange()).sokOfDrawing(drawing))
      return filePath
    },
    generate: ({ grade, seed }) => editorJobs.generate(grade, seed),
    stop: (task) => editorJobs.stop(task),
  }
}
