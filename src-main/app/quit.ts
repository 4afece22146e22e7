import { app, dialog, type BrowserWindow } from 'electron'
import { messageOf } from '@shared/errors'
import type { Sessions } from '../session/sessions'
import type { WorkKind } from '../session/unsaved-work'
import { writeWhole } from '../store/write-whole'
import { logFault } from './log'

/** The most valuable first. */
const WARNINGS: Record<WorkKind, string> = {
  solution: 'A solution is not saved yet',
  score: 'A score is not saved yet',
  game: 'Your game is not saved yet',
  setting: 'A drawing or a setting is not saved yet',
}
const ADVICE =
  'The disk refuses to take it. Free some space, and Quadrille will save it by itself. Quitting now loses it.'
const STAY = 'Keep Quadrille open'
const RESCUE = 'Save solutions elsewhere…'
const QUIT = 'Quit anyway'

/** Holds up a quit while work is unsaved, and asks the player if the disk still refuses it. */
export function askBeforeLosingWork(window: BrowserWindow, sessions: Sessions): void {
  let state: 'watching' | 'asking' | 'agreed' = 'watching'

  function holdUp(event: Electron.Event): void {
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
  app.prependListener('before-quit', holdUp)
  // On a Mac, closing the window only hides it.
  if (process.platform !== 'darwin') window.on('close', holdUp)
}

async function mayQuit(window: BrowserWindow, sessions: Sessions, detail = ADVICE): Promise<boolean> {
  await sessions.flush()
  const [, message] = Object.entries(WARNINGS).find(([kind]) => sessions.unsavedKinds.includes(kind as WorkKind)) ?? []
  if (!message) return true
  const levelFile = sessions.unsaved.writes.map((write) => write.asLevelFile?.() ?? '').join('')
  const buttons = levelFile ? [STAY, RESCUE, QUIT] : [STAY, QUIT]
  const question = { type: 'warning', title: 'Quadrille', message, detail, buttons, defaultId: 0, cancelId: 0 } as const
  const { response } = await dialog.showMessageBox(window, question)
  if (buttons[response] !== RESCUE) return buttons[response] === QUIT

  const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath: 'Unsaved solutions.sok' })
  if (canceled) return mayQuit(window, sessions)
  return writeWhole(filePath, levelFile).then(
    () => true,
    (error: unknown) => mayQuit(window, sessions, messageOf(error)),
  )
}
