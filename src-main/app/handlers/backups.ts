import { dialog, shell, type BrowserWindow } from 'electron'
import { InputError } from '@shared/errors'
import type { SystemRequests } from '@shared/ipc/backups'
import { BACKUP_EXTENSION, listBackups } from '../../store/backups'
import { handler, noInput, type Handlers } from '../handler'
import { notices, openedFiles } from '../inbox'
import { watchMerges } from '../merge-watch'
import type { Services } from '../services'

const BACKUPS = { name: 'Quadrille backups', extensions: [BACKUP_EXTENSION, 'db'] }

export function systemHandlers(services: Services, window: BrowserWindow): Handlers<SystemRequests> {
  const { dataDir, store, tables } = services
  const lookForMerge = watchMerges(services)
  return {
    takeOpenedFiles: handler(noInput, () => openedFiles.take()),
    takeNotices: handler(noInput, () => notices.take()),
    dataFolderInfo: handler(noInput, () => ({ path: dataDir, backedUpAt: listBackups(dataDir)[0]?.madeAt.getTime() })),
    showDataFolder: handler(noInput, async () => {
      const failure = await shell.openPath(dataDir)
      if (failure) throw new InputError(`${dataDir} could not be shown: ${failure}`)
    }),
    backUpToFile: handler(noInput, async () => {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: 'Back up everything',
        // The Swedish way to write a date is the one that sorts.
        defaultPath: `Quadrille ${new Date().toLocaleDateString('sv')}.${BACKUP_EXTENSION}`,
        filters: [BACKUPS],
      })
      if (canceled) return undefined
      await tables.autosave.flush()
      await store.archive.backUpTo(filePath)
      return filePath
    }),
    mergeFromFile: handler(noInput, async () => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: 'Merge a backup',
        properties: ['openFile'],
        filters: [BACKUPS, { name: 'All files', extensions: ['*'] }],
      })
      if (canceled) return undefined
      await tables.flush()
      const summary = await store.archive.mergeFrom(filePaths[0])
      await lookForMerge()
      return summary
    }),
  }
}
