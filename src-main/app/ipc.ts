import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { InputError, isInputError, reasonOf } from '@shared/errors'
import { REQUESTS, type Reply } from '@shared/ipc/registry'
import type { Request } from '@shared/ipc/request'
import { msg } from '@shared/messages'
import { EVENT_CHANNEL, NAMES_CHANNEL, REQUEST_CHANNEL } from './channels'
import { logFault } from './log'
import { createHandlers } from './registry'
import type { Emit, Services } from './services'

type Answer = (input: unknown) => unknown

/** Answers the window's requests, after checking who asks and what. */
export function serveRequests(services: Services, window: BrowserWindow): void {
  const answers = validatedHandlers(createHandlers(services, window) as Record<string, Record<string, unknown>>)
  const isOurPage = (event: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    !window.isDestroyed() && event.sender === window.webContents && event.senderFrame === event.sender.mainFrame

  ipcMain.on(NAMES_CHANNEL, (event) => {
    event.returnValue = isOurPage(event) ? [...answers.keys()] : []
  })
  ipcMain.handle(REQUEST_CHANNEL, async (event, name: string, input: unknown): Promise<Reply<unknown>> => {
    try {
      const answer = isOurPage(event) && answers.get(name)
      if (!answer) throw new InputError(msg('app.requestNotAllowed'))
      return { ok: true, value: await answer(input) }
    } catch (error) {
      if (!isInputError(error)) logFault(error)
      return { ok: false, reason: reasonOf(error) }
    }
  })
}

/** Sends events to a window for as long as it lives. */
export function emitterTo(window: BrowserWindow): Emit {
  return (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, name, payload)
  }
}

/** Each request's handler, by `subject.name`, behind the request's schema. */
function validatedHandlers(handlers: Record<string, Record<string, unknown>>): Map<string, Answer> {
  const answers = new Map<string, Answer>()
  for (const [subject, group] of Object.entries<Record<string, Request>>(REQUESTS)) {
    for (const [name, { schema }] of Object.entries(group)) {
      const request = `${subject}.${name}`
      answers.set(request, (input) => {
        const parsed = schema.safeParse(input)
        if (parsed.success) return (handlers[subject][name] as Answer)(parsed.data)
        const [{ path, message }] = parsed.error.issues
        throw new InputError(msg('app.requestInvalid', { request, fault: [...path.map(String), message].join(': ') }))
      })
    }
  }
  return answers
}
