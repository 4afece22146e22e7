import { app, dialog, type BrowserWindow } from 'electron'
import { reasonOf } from '@shared/errors'
import { t, type Label } from '@shared/messages'
import { chooseFileToSave } from '../session/handlers/file-dialogs'
import type { Sessions } from '../session/sessions'
import type { WorkKind } from '../session/unsaved-work'
import { writeWhole } from '../store/write-whole'
import { logFault } from './log'

/** The most valuable first. */
const WARNINGS: Record<WorkKind, Label> = {
  solution: 'native.unsaved.solution',
  score: 'native.unsaved.score',
  game: 'native.unsaved.game',
  practice: 'native.unsaved.practice',
  setting: 'native.unsaved.setting',
}
/** The index of the first button. */
const STAY = 0

/** Delays a quit while work is unsaved, and asks the player if the disk still refuses it. */
export function askBeforeLosingWork(window: BrowserWindow, sessions: Sessions): void {
  let state: 'watching' | 'asking' | 'agreed' = 'watching'

  function delayQuit(event: Electron.Event): void {
    if (state === 'agreed' || (state === 'watching' && sessions.unsavedKinds.length === 0)) return
    event.preventDefault()
    if (state === 'asking') return
    state = 'asking'
    void mayQuit(window, sessions)
      .catch(logFault)
      .then((agreed) => {
        state = agreed ? 'agreed' : 'watching'
        if (agreed) app.quit()
      })
  }

  // First, so that other listeners can see that the quit is off.
  app.prependListener('before-quit', delayQuit)
  // On a Mac, closing the window only hides it.
  if (process.platform !== 'darwin') window.on('close', delayQuit)
}

/** Windows shuts down without quitting its programs, and may end them as soon as they have been told. */
export function saveBeforeShutdown(window: BrowserWindow, sessions: Sessions): void {
  // Only here can Windows be made to wait, which it then does until the app has saved and quit.
  window.on('query-session-end', (event) => {
    if (sessions.unsavedKinds.length === 0) return
    event.preventDefault()
    app.quit()
  })
  window.on('session-end', () => app.quit())
}

async function mayQuit(
  window: BrowserWindow,
  sessions: Sessions,
  detail = t('native.unsaved.advice'),
): Promise<boolean> {
  await sessions.flush()
  const [, warning] = Object.entries(WARNINGS).find(([kind]) => sessions.unsavedKinds.includes(kind as WorkKind)) ?? []
  if (!warning) return true
  const files = sessions.unsaved.writes.flatMap((write) => write.asFile?.() ?? [])
  const saveElsewhere = files.slice(0, 1).map(({ button }) => t(button))
  const buttons = [t('native.unsaved.stay'), ...saveElsewhere, t('native.unsaved.quit')]
  const question = { title: 'Quadrille', message: t(warning), detail, buttons, defaultId: STAY, cancelId: STAY }
  const { response } = await dialog.showMessageBox(window, { type: 'warning', ...question })
  if (response === STAY) return false
  if (response === buttons.length - 1) return true

  const filePath = await chooseFileToSave(window, 'levels', { name: t(files[0].name) })
  if (!filePath) return mayQuit(window, sessions)
  return writeWhole(filePath, files.map(({ text }) => text).join('')).then(
    () => true,
    (error: unknown) => mayQuit(window, sessions, t(reasonOf(error))),
  )
}
