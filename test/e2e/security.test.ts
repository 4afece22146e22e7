import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { launchApp, ROOT } from '../support/app'
import { request } from '../support/requests'

test('the page is sandboxed, and sees only named requests whose arguments are checked', async () => {
  const { app, page } = await launchApp()
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.webContents.getLastWebPreferences()),
  )
  expect(preferences).toMatchObject([
    {
      ...{ contextIsolation: true, sandbox: true, nodeIntegration: false, webSecurity: true },
      ...{ allowRunningInsecureContent: false, experimentalFeatures: false, webviewTag: false },
    },
  ])
  expect(await page.evaluate(() => ['require', 'process', 'ipcRenderer'].filter((name) => name in window))).toEqual([])
  expect(await page.evaluate(() => Object.keys(window.quadrille))).not.toContain('invoke')

  const unchecked = await page.evaluate(async () => {
    const requests = Object.entries(window.quadrille.requests)
    const replies = await Promise.all(requests.map(([, ask]) => ask(NaN)))
    return requests.map(([name]) => name).filter((_, index) => replies[index].reason?.code !== 'app.requestInvalid')
  })
  expect(unchecked).toEqual([])
  await expect(request(page, 'app.takeNotices')).resolves.toEqual([])
})

test('another window gets no answers', async () => {
  const { app } = await launchApp()
  const names = await app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } })
      await stranger.loadURL('about:blank')
      return stranger.webContents.executeJavaScript('Object.keys(window.quadrille.requests)')
    },
    join(ROOT, 'out/preload/preload.cjs'),
  )
  expect(names).toEqual([])
})

test('the page runs only bundled scripts, has no permissions, and opens no window', async () => {
  const { page, pageErrors } = await launchApp()
  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))
    return {
      ran: 'ran' in window,
      opened: window.open('about:blank') !== null,
      notifications: await Notification.requestPermission(),
      clipboard: (await navigator.permissions.query({ name: 'clipboard-read' as PermissionName })).state,
    }
  })
  expect(outcome).toEqual({ ran: false, opened: false, notifications: 'denied', clipboard: 'denied' })
  expect(pageErrors.splice(0).join()).toContain('Content Security Policy')
})

test('nothing reaches a server, and the page stays where it is', async () => {
  let connections = 0
  const server = createServer((_, response) => response.end()).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const { app, page, pageErrors } = await launchApp()
  const home = page.url()

  await expect(page.evaluate((address) => fetch(address), address)).rejects.toThrow('Failed to fetch')
  await expect(app.evaluate(({ net }, address) => net.fetch(address), address)).rejects.toThrow('ERR_BLOCKED')
  const prevented = await app.evaluate(
    ({ BrowserWindow }, address) =>
      new Promise((resolve) => {
        const [{ webContents }] = BrowserWindow.getAllWindows()
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented))
        void webContents.executeJavaScript(`location.href = '${address}'`)
      }),
    address,
  )

  expect({ prevented, connections, at: page.url() }).toEqual({ prevented: true, connections: 0, at: home })
  expect(pageErrors.splice(0).join()).toContain('Content Security Policy')
})

test("only the page's own files are served", async () => {
  const { app } = await launchApp()
  const paths = ['index.html', '../main/app.js', '..%2fmain%2fapp.js', '%2e%2e/%2e%2e/package.json', 'assets']
  const addresses = [
    ...paths.map((path) => `quadrille://app/${path}`),
    'quadrille://other/index.html',
    pathToFileURL(join(ROOT, 'package.json')).href,
  ]
  const statuses = await app.evaluate(
    ({ net }, addresses) => Promise.all(addresses.map(async (address) => (await net.fetch(address)).status)),
    addresses,
  )
  expect(statuses).toEqual([200, 404, 404, 404, 404, 404, 404])
})
