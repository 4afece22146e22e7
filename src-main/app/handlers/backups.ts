import { shell, type BrowserWindow } from 'electron'
import { InputError } from '@shared/errors'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { msg, t } from '@shared/messages'
import { chooseFilesToOpen, chooseFileToSave } from '../../session/handlers/file-dialogs'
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
      const filePath = await chooseFileToSave(window, 'backups', {
        title: t('backups.backUp.title'),
        // The Swedish way to write a date is the one that sorts.
        name: `${t('app.name')} ${new Date().toLocaleDateString('sv')}.${BACKUP_EXTENSION}`,
        filters: [backupFiles],
      })
      if (!filePath) return undefined
      await sessions.autosave.flush()
      await store.archive.backUpTo(filePath)
      return filePath
    },
    merge: async () => {
      const [file] = await chooseFilesToOpen(window, 'backups', {
        title: t('backups.merge.title'),
        properties: ['openFile'],
        filters: [backupFiles, { name: t('common.allFiles'), extensions: ['*'] }],
      })
      if (!file) return undefined
      await sessions.flush()
      const { description } = await store.archive.mergeFrom(file)
      await lookForMerge()
      return description
    },
  }
}
