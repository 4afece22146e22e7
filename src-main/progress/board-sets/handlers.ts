import type { BrowserWindow } from 'electron'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { t } from '@shared/messages'
import type { Services } from '../../app/services'
import { chooseFilesToOpen } from '../../session/handlers/file-dialogs'

export function boardSetHandlers(
  { boardSets, store, course }: Services,
  window: BrowserWindow,
  openFiles: (paths: string[]) => void,
): Handlers<Requests['boardSets']> {
  return {
    list: ({ game }) => boardSets.list(game),
    get: ({ set }) => boardSets.get(set),
    async chooseFiles() {
      const filePaths = await chooseFilesToOpen(window, 'levels', {
        title: t('sets.chooserTitle'),
        properties: ['openFile', 'multiSelections'],
        filters: [
          { name: t('sets.textFiles'), extensions: ['txt', 'csv', 'tsv'] },
          { name: t('common.allFiles'), extensions: ['*'] },
        ],
      })
      openFiles(filePaths)
    },
    rename: ({ set, title }) => store.boardSets.rename(set, title).then(course.changed),
    remove: ({ set }) => store.boardSets.remove(set).then(course.changed),
  }
}
