import type { BrowserWindow } from 'electron'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { t } from '@shared/messages'
import { chooseFilesToOpen } from '../../session/handlers/file-dialogs'
import type { SokobanServices } from '../services'
import { keepSkin } from './skins'

export function skinHandlers({ store }: SokobanServices, window: BrowserWindow): Handlers<Requests['skins']> {
  return {
    list: () => store.skins.list(),
    load: (input) => store.skins.get(input.id),
    chooseFile: async () => {
      const [file] = await chooseFilesToOpen(window, 'skins', {
        properties: ['openFile'],
        filters: [{ name: t('skins.fileType'), extensions: ['png', 'bmp', 'jpg', 'jpeg', 'ini'] }],
      })
      return file ? (await import('./skin-files')).readSkinFile(file) : undefined
    },
    keep: (input) => keepSkin(store, input),
    remove: (input) => store.skins.remove(input.id),
  }
}
