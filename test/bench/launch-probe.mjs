// Electron's entry for the launch benchmark. Opens the app, or with --blank an empty window, and prints the times at
// which each stage was painted.
import { app, BrowserWindow } from 'electron'

const isBlank = process.argv.includes('--blank')

/** Runs in the page. */
async function watch(isBlank) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const painted = async (find) => {
    while (!find()) await frame()
    await frame()
    return Date.now()
  }
  if (isBlank) return [await painted(() => true)]
  const card = () => document.querySelector('button[aria-label="Sokoban"]')
  const home = await painted(card)
  card().click()
  return [home, await painted(() => document.querySelector('[data-session][aria-busy="false"] canvas'))]
}

app.on('browser-window-created', (_, { webContents }) =>
  webContents.once('did-finish-load', async () => {
    console.log(JSON.stringify(await webContents.executeJavaScript(`(${watch})(${isBlank})`)))
    app.quit()
  }),
)

if (isBlank) {
  app.setPath('userData', process.argv.at(-1))
  if (process.env.QUADRILLE_NO_GPU) app.disableHardwareAcceleration()
  void app.whenReady().then(() => new BrowserWindow({ width: 1200, height: 820 }).loadURL('about:blank'))
} else {
  await import('../../out/main/app.js')
}
