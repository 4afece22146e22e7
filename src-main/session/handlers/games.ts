import { readFile, stat } from 'node:fs/promises'
import { dialog, type BrowserWindow } from 'electron'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { t } from '@shared/messages'
import type { Services } from '../../app/services'
import { gameNamed } from '../../games/registry'
import { checkSaveSize } from '../../games/save-file'
import { writeWhole } from '../../store/write-whole'
import { checkParams, valuesInPlay } from '../params'
import { changing } from './changing'

const SAVE_EXTENSION = 'quadrille'

export function gameHandlers({ sessions, newGames }: Services, window: BrowserWindow): Handlers<Requests['games']> {
  return {
    resume: async ({ game }) => (await newGames.resume(game)).view(),
    preview: ({ game }) => newGames.preview(game),
    generate: changing(sessions, (session, options) => newGames.generate(session, options)),
    enterId: changing(sessions, (session, { text }) => newGames.enter(session, text)),
    cancel: () => newGames.cancel(),
    parseParams: ({ game, params }) => valuesInPlay(gameNamed(game), params),
    checkParams: ({ game, values }) => checkParams(gameNamed(game), values),
    saveFile: async ({ session: id }) => {
      const session = sessions.get(id)
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: `${t(session.timeline.game.info.title)}.${SAVE_EXTENSION}`,
        filters: [{ name: t('play.ownSaveFilter'), extensions: [SAVE_EXTENSION] }],
      })
      if (!canceled) await writeWhole(filePath, newGames.saveFile(session))
      return !canceled
    },
    loadFile: changing(sessions, async (session) => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        properties: ['openFile'],
        filters: [
          { name: t('play.anySaveFilter'), extensions: [SAVE_EXTENSION, 'sav'] },
          { name: t('common.allFiles'), extensions: ['*'] },
        ],
      })
      if (canceled) return
      checkSaveSize((await stat(filePaths[0])).size)
      await newGames.loadFile(session, await readFile(filePaths[0]))
    }),
    playOn: ({ session }) => newGames.playOn(sessions.get(session)),
  }
}
