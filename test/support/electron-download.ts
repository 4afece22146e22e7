import { hash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename, dirname, join, relative } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { version } from 'electron/package.json'
import { onTestFinished } from 'vitest'
import { ZipFile } from 'yazl'

/** Serves the Electron that runs the tests as if it were the release. Gives the variables that lead a download to it. */
export async function mockElectronDownload(): Promise<Record<string, string>> {
  const name = `electron-v${version}-${process.platform}-${process.arch}.zip`
  const archive = await zipOf(dirname(process.execPath))
  const files = { [name]: archive, 'SHASUMS256.txt': `${hash('sha256', archive)} *${name}\n` }
  const server = createServer(({ url }, response) => {
    const file = files[basename(url)]
    response.writeHead(file ? 200 : 404).end(file)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return {
    ELECTRON_MIRROR: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    electron_use_remote_checksums: '1',
  }
}

async function zipOf(folder: string): Promise<Buffer> {
  // Or Electron would show an .asar file as a folder.
  process.noAsar = true
  const zip = new ZipFile()
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    if (!entry.isDirectory()) zip.addFile(path, relative(folder, path), { compress: false })
  }
  zip.end()
  return buffer(zip.outputStream).finally(() => (process.noAsar = false))
}
