import { clipboard, dialog, type BrowserWindow } from 'electron'
import { z } from 'zod'
import type { EditorRequests } from '@shared/games/sokoban/ipc/editor'
import { MAX_SIDE } from '@shared/games/sokoban/squares'
import { inspectDrawing } from './inspect'
import { findCopy, openDrawing, saveDrawing } from './own-levels'
import { Workshop } from './workshop'
import { fileNameOf } from '../library/export'
import { writeWhole } from '../../store/write-whole'
import { handler, noInput, place, type Handlers } from '../../app/handler'
import type { Services } from '../../app/services'

const MAX_SECONDS = 3600

const shortText = z.string().max(1000)
const rows = z.array(z.string().max(MAX_SIDE)).max(MAX_SIDE)
const drawing = z.object({ rows, title: z.string(), author: z.string().optional(), notes: z.string().optional() })
const savedCopy = drawing.partial({ title: true }).extend({ place, packTitle: z.string() })
const saving = z.object({
  drawing,
  packTitle: shortText.trim().min(1),
  replacing: savedCopy.optional(),
  evenIfThere: z.boolean().optional(),
})

// The pack readers are large, and the app starts faster without them.
const exchange = (): Promise<typeof import('./exchange')> => import('./exchange')

export function editorHandlers({ jobs, library, emit }: Services, window: BrowserWindow): Handlers<EditorRequests> {
  const workshop = new Workshop(jobs)
  return {
    inspectDrawing: handler(z.object({ rows }), ({ rows }) => inspectDrawing(rows)),
    solveDrawing: handler(z.object({ rows, seconds: z.number().positive().max(MAX_SECONDS) }), ({ rows, seconds }) =>
      workshop.solve(rows, seconds, (positions) => emit('drawingSearched', { positions })),
    ),
    stopSolvingDrawing: handler(noInput, () => workshop.stop('solve')),

    openDrawing: handler(place, (place) => openDrawing(library.levels, place)),
    pasteDrawing: handler(noInput, async () => (await exchange()).drawingOfText(await clipboard.readText())),
    findSavedCopy: handler(savedCopy, (copy) => findCopy(library.levels, copy)),
    saveDrawing: handler(saving, (saving) => saveDrawing(library.levels, saving)),
    exportDrawing: handler(drawing, async (drawing) => {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: fileNameOf(drawing.title),
        filters: [{ name: 'Sokoban levels', extensions: ['sok'] }],
      })
      if (canceled) return undefined
      await writeWhole(filePath, (await exchange()).sokOfDrawing(drawing))
      return filePath
    }),

    generateDrawing: handler(z.object({ grade: shortText, seed: shortText }), ({ grade, seed }) =>
      workshop.generate(grade, seed),
    ),
    stopGeneratingDrawing: handler(noInput, () => workshop.stop('generate')),
  }
}
