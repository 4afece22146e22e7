import { linkSync, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { contentsOf, corridorPack, solveCorridors } from '../../test/support/sample-data'
import { scratchFile, scratchFolder } from '../../test/support/scratch'
import { listBackups } from './backup-files'
import { connect } from './connect'
import { databaseFile } from './data-folder'
import { openLocalStore } from './open'
import { writeWhole } from './write-whole'

/** An open store that has an automatic backup. */
async function openStore() {
  const dataDir = scratchFolder()
  const first = openLocalStore(dataDir)
  await solveCorridors(first.store, 1)
  first.close()
  const { store, close } = openLocalStore(dataDir)
  onTestFinished(close)
  return { dataDir, store }
}

function linked(link: (target: string, path: string) => void, target: string): string {
  const path = join(scratchFolder(), 'harmless.sok')
  link(target, path)
  return path
}

// Windows lets few users make symbolic links.
test.skipIf(process.platform === 'win32')('no file of the store is written over, under any name', async () => {
  const { dataDir, store } = await openStore()
  const database = databaseFile(dataDir)
  const throughFolder = (file: string) => file.replace(dataDir, linked(symlinkSync, dataDir))
  const files = [database, `${database}-wal`, `${database}-shm`, listBackups(dataDir)[0].file]
  const names = files.flatMap((file) => [file, throughFolder(file), linked(symlinkSync, file), linked(linkSync, file)])
  for (const name of [...names, throughFolder(`${database}-journal`)]) {
    await expect(writeWhole(name, 'Text'), name).rejects.toThrow('Nothing was written')
    await expect(store.archive.backUpTo(name), name).rejects.toThrow('Nothing was written')
  }
  await writeWhole(join(dataDir, 'mine.sok'), 'Text')
  expect(contentsOf(database).solutions).toHaveLength(1)
})

test('a backup replaces only a backup or an empty file, and no other file replaces a backup', async () => {
  const { store } = await openStore()
  const elsewhere = scratchFolder()
  connect(elsewhere).close()
  const pack = scratchFile('pack.quadrille-backup', corridorPack('Mine', [1]))
  for (const file of [pack, databaseFile(elsewhere), `${databaseFile(elsewhere)}-wal`]) {
    await expect(store.archive.backUpTo(file), file).rejects.toThrow('Nothing was written')
  }
  expect(readFileSync(pack, 'utf8')).toBe(corridorPack('Mine', [1]))

  const backup = scratchFile('backup', '')
  await store.archive.backUpTo(backup)
  await solveCorridors(store, 2)
  await store.archive.backUpTo(backup)
  await expect(writeWhole(backup, 'Text')).rejects.toThrow('is a backup')
  expect(contentsOf(backup).solutions).toHaveLength(2)
})

test.skipIf(process.platform === 'win32')('a backup goes through a link, and leaves it a link', async () => {
  const { store } = await openStore()
  const backup = scratchFile('backup', '')
  const link = linked(symlinkSync, backup)
  await store.archive.backUpTo(link)
  expect([lstatSync(link).isSymbolicLink(), contentsOf(backup).solutions.length]).toEqual([true, 1])
})

test('an export that Ctrl+C stops leaves the earlier file, and no part of the new one', async () => {
  const interrupt = new AbortController()
  const { store, close } = openLocalStore(scratchFolder(), interrupt.signal)
  onTestFinished(close)
  async function* content() {
    yield 'New'
    interrupt.abort(new Error('Interrupted.'))
    yield String(await store.settings.get('more'))
  }
  const file = scratchFile('pack.sok', 'Old')
  await expect(writeWhole(file, content())).rejects.toThrow('Interrupted.')
  expect([readdirSync(join(file, '..')), readFileSync(file, 'utf8')]).toEqual([['pack.sok'], 'Old'])
})
