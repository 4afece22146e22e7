import { readFile, stat } from 'node:fs/promises'
import type { BrowserWindow } from 'electron'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { t } from '@shared/messages'
import type { Services } from '../../app/services'
import { gameNamed } from '../../games/registry'
import { checkSaveSize } from '../../games/save-file'
import { retryHeld } from '../../store/held-files'
import { writeWhole } from '../../store/write-whole'
import { checkParams, valuesInPlay } from '../params'
import { changing } from './changing'
import { chooseFilesToOpen, chooseFileToSave } from './file-dialogs'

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
      const filePath = await chooseFileToSave(window, 'saves', {
        name: `${t(session.timeline.game.info.title)}.${SAVE_EXTENSION}`,
        filters: [{ name: t('play.ownSaveFilter'), extensions: [SAVE_EXTENSION] }],
      })
      if (filePath) await writeWhole(filePath, newGames.saveFile(session))
      return filePath !== undefined
    },
    loadFile: changing(sessions, async (session) => {
      const [file] = await chooseFilesToOpen(window, 'saves', {
        properties: ['openFile'],
        filters: [
          { name: t('play.anySaveFilter'), extensions: [SAVE_EXTENSION, 'sav'] },
          { name: t('common.allFiles'), extensions: ['*'] },
        ],
      })
      if (!file) return
      checkSaveSize((await stat(file)).size)
      await newGames.loadFile(session, await retryHeld(() => readFile(file)))
    }),
    playOn: ({ session }) => newGames.playOn(sessions.get(session)),
  }
}
