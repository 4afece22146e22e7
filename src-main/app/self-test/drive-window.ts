import { setTimeout } from 'node:timers/promises'
import type { BrowserWindow } from 'electron'
import { openedFiles } from '../inbox'
import type { Services } from '../services'
import type { RunningApp } from './step'

const POLL_MS = 50

/** Works the real page, through the same ways in as a player's keys and files. */
export function driveWindow(
  { dataDir, store }: Services,
  { webContents }: BrowserWindow,
): RunningApp & { awaitHome(): Promise<void> } {
  const awaitElement = (selector: string): Promise<void> =>
    until(() => webContents.executeJavaScript(`document.querySelector(${JSON.stringify(selector)}) !== null`))
  return {
    dataDir,
    store,
    until,
    openFile: (path) => openedFiles.add(path),
    pressKey(keyCode) {
      for (const type of ['keyDown', 'keyUp'] as const) webContents.sendInputEvent({ type, keyCode })
    },
    awaitHome: () => awaitElement('main button'),
    awaitBoard: (ply) => awaitElement(`[data-ply="${ply}"][aria-busy="false"] canvas`),
  }
}

async function until(isTrue: () => Promise<boolean>): Promise<void> {
  while (!(await isTrue())) await setTimeout(POLL_MS)
}
