import type { BrowserWindow } from 'electron'
import { t } from '@shared/messages'
import { chooseFileToSave } from '../../../session/handlers/file-dialogs'
import { fileNameOf } from '../export'

/** Asks where to write a `.sok` file. Gives nothing if the player cancels. */
export function chooseSokFile(window: BrowserWindow, title: string): Promise<string | undefined> {
  return chooseFileToSave(window, 'levels', {
    name: fileNameOf(title),
    filters: [{ name: t('library.packFiles'), extensions: ['sok'] }],
  })
}
