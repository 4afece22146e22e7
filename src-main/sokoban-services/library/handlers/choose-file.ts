import { dialog, type BrowserWindow } from 'electron'
import { t } from '@shared/messages'
import { fileNameOf } from '../export'

/** Asks where to write a `.sok` file. Gives nothing if the player cancels. */
export async function chooseSokFile(window: BrowserWindow, title: string): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: fileNameOf(title),
    filters: [{ name: t('library.packFiles'), extensions: ['sok'] }],
  })
  return canceled ? undefined : filePath
}
