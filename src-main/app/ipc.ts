import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { isInputError, messageOf } from '@shared/errors'
import type { Reply } from '@shared/ipc/api'
import { EVENT_CHANNEL, NAMES_CHANNEL, REQUEST_CHANNEL } from './channels'
import type { Handler } from './handler'
import { createHandlers } from './registry'
import { logFault } from './log'
import type { Emit, Services } from './services'

/** Answers the window's requests, after checking who asks and what. */
export function serveRequests(services: Services, window: BrowserWindow): void {
  const handlers = new Map(Object.entries(createHandlers(services, window))) as Map<string, Handler<unknown, unknown>>
  const isOurPage = (event: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    !window.isDestroyed() && event.sender === window.webContents && event.senderFrame === event.sender.mainFrame

  ipcMain.on(NAMES_CHANNEL, (event) => {
    event.returnValue = isOurPage(event) ? [...handlers.keys()] : []
  })
  ipcMain.handle(REQUEST_CHANNEL, async (event, name: string, input: unknown): Promise<Reply<unknown>> => {
    const handler = isOurPage(event) ? handlers.get(name) : undefined
    if (!handler) return { ok: false, message: 'The request is not allowed.' }
    const parsed = handler.schema.safeParse(input)
    if (!parsed.success) {
      const [{ path, message }] = parsed.error.issues
      return { ok: false, message: `The request "${name}" is not valid: ${[...path.map(String), message].join(': ')}.` }
    }
    try {
      return { ok: true, value: await handler.answer(parsed.data) }
    } catch (error) {
      if (!isInputError(error)) logFault(error)
      return { ok: false, message: messageOf(error) }
    }
  })
}

/** Sends events to a window for as long as it lives. */
export function emitterTo(window: BrowserWindow): Emit {
  return (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, name, payload)
  }
}
