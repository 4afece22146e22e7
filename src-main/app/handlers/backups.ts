import { dialog, shell, type BrowserWindow } from 'electron'
import { InputError } from '@shared/errors'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { msg, t } from '@shared/messages'
import { BACKUP_EXTENSION, listBackups } from '../../store/backup-files'
import { watchMerges } from '../merge-watch'
import type { Services } from '../services'

export function backupHandlers(services: Services, window: BrowserWindow): Handlers<Requests['backups']> {
  const { dataDir, store, sessions } = services
  const lookForMerge = watchMerges(services)
  const backupFiles = { name: t('backups.fileType'), extensions: [BACKUP_EXTENSION, 'db'] }
  return {
    folderInfo: () => ({ path: dataDir, backedUpAt: listBackups(dataDir)[0]?.madeAt.getTime() }),
    showFolder: async () => {
      const failure = await shell.openPath(dataDir)
      if (failure) throw new InputError(msg('backups.folderNotShown', { folder: dataDir, failure }))
    },
    backUp: async () => {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: t('backups.backUp.title'),
        // The Swedish way to write a date is the one that sorts.
        defaultPath: `${t('app.name')} ${new Date().toLocaleDateString('sv')}.${BACKUP_EXTENSION}`,
        filters: [backupFiles],
      })
      if (canceled) return undefined
      await sessions.autosave.flush()
      await store.archive.backUpTo(filePath)
      return filePath
    },
    merge: async () => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: t('backups.merge.title'),
        properties: ['openFile'],
        filters: [backupFiles, { name: t('common.allFiles'), extensions: ['*'] }],
      })
      if (canceled) return undefined
      await sessions.flush()
      const { description } = await store.archive.mergeFrom(filePaths[0])
      await lookForMerge()
      return description
    },
  }
}
