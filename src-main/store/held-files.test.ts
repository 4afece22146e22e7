// Windows' refusals, simulated. test/slow/windows.test.ts holds real files under wine.
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { fillPage } from '../../test/support/damage'
import { contentsOf, solveCorridors } from '../../test/support/sample-data'
import { scratchFile, scratchFolder } from '../../test/support/scratch'
import { damagedFolder, databaseFile } from './data-folder'
import { openLocalStore } from './open'
import { writeWhole } from './write-whole'

const { refusals, holding } = vi.hoisted(() => {
  /** By file, how many more times it cannot be renamed or replaced. */
  const refusals = new Map<string, number>()
  const holding = (rename) => (path: string, dest: string) => {
    const held = [path, dest].find((file) => refusals.get(file) > 0)
    if (!held) return rename(path, dest)
    refusals.set(held, refusals.get(held) - 1)
    const code = held === path ? 'EBUSY' : 'EPERM'
    throw Object.assign(new Error(code), { code, syscall: 'rename', path, dest })
  }
  return { refusals, holding }
})
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  return { ...fs, renameSync: holding(fs.renameSync) }
})
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>()
  return { ...fs, rename: holding(fs.rename) }
})
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }))

// SQLite's binding is chosen by the system, so it is loaded first.
openLocalStore(scratchFolder()).close()
vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out')
afterAll(() => void vi.restoreAllMocks())
beforeEach(() => refusals.clear())

const naming = (file: string) => `Another program, such as a virus scanner, is holding ${file}.`

test('an export waits for a file that is held briefly, and leaves one that stays held as it was', async () => {
  const file = scratchFile('out.sok', 'first')
  refusals.set(file, 3)
  await writeWhole(file, 'second')
  refusals.set(file, Infinity)
  await expect(writeWhole(file, 'third')).rejects.toThrow(naming(file))
  expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual(['second', ['out.sok']])
})

test('a file that is read-only is still called so', async () => {
  const file = scratchFile('out.sok', 'first')
  chmodSync(file, 0o444)
  refusals.set(file, 1)
  await expect(writeWhole(file, 'second')).rejects.toThrow('read-only')
})

test('a backup waits too, and then names the file', async () => {
  const file = scratchFile('all.quadrille-backup', '')
  const { store, close } = openLocalStore(scratchFolder())
  refusals.set(file, Infinity)
  await expect(store.archive.backUpTo(file)).rejects.toThrow(naming(file))
  expect(readdirSync(dirname(file))).toEqual(['all.quadrille-backup'])
  refusals.set(file, 3)
  await store.archive.backUpTo(file)
  close()
  expect(readFileSync(file, 'latin1')).toMatch(/^SQLite/)
})

test.each(['', '.restoring'])('a repair that quadrille.db%s holds up is undone, and done later', async (suffix) => {
  const dataDir = scratchFolder()
  const file = databaseFile(dataDir)
  const first = openLocalStore(dataDir)
  await solveCorridors(first.store, 3)
  first.close()
  const { solutions } = contentsOf(file)
  fillPage(1, 0xff)(file)
  writeFileSync(`${file}-wal`, 'the last commits')
  const damaged = readFileSync(file)

  refusals.set(file + suffix, Infinity)
  const held = openLocalStore(dataDir)
  held.close()
  expect(held.notices.join()).toContain(naming(file + suffix))
  expect([readFileSync(file).equals(damaged), existsSync(`${file}-wal`)]).toEqual([true, true])
  expect(readdirSync(damagedFolder(dataDir))).toEqual([])

  refusals.set(file + suffix, 3)
  openLocalStore(dataDir).close()
  expect(contentsOf(file).solutions).toEqual(solutions)
  const [setAside] = readdirSync(damagedFolder(dataDir))
  expect(readdirSync(join(damagedFolder(dataDir), setAside))).toContain('quadrille.db-wal')
})
