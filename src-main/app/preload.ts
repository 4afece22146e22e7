import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '@shared/ipc/registry'
import { EVENT_CHANNEL, NAMES_CHANNEL, REQUEST_CHANNEL } from './channels'

type Listener = (payload: never) => void

const names: string[] = ipcRenderer.sendSync(NAMES_CHANNEL)
const listeners = new Set<{ name: string; listener: Listener }>()

ipcRenderer.on(EVENT_CHANNEL, (_, sent: string, payload: unknown) => {
  for (const { name, listener } of [...listeners]) if (name === sent) listener(payload as never)
})

const bridge: Bridge = {
  requests: Object.fromEntries(
    names.map((name) => [name, (input: unknown) => ipcRenderer.invoke(REQUEST_CHANNEL, name, input)]),
  ) as Bridge['requests'],
  pathOfFile: (file) => webUtils.getPathForFile(file),
  on(name, listener) {
    const subscription = { name, listener }
    listeners.add(subscription)
    return () => void listeners.delete(subscription)
  },
}

contextBridge.exposeInMainWorld('quadrille', bridge)
