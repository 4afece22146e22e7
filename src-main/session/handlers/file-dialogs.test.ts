import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { scratchFolder } from '../../../test/support/scratch'
import { chooseFilesToOpen, chooseFileToSave } from './file-dialogs'

const { paths, dialog } = vi.hoisted(() => ({
  paths: { userData: '', documents: 'Documents' },
  dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn() },
}))
vi.mock('electron', () => ({ dialog, app: { getPath: (name) => paths[name] } }))

beforeEach(() => void (paths.userData = scratchFolder()))

/** Gives the folder in which the dialog started. */
async function open(kind, ...filePaths: string[]) {
  dialog.showOpenDialog.mockResolvedValue({ canceled: filePaths.length === 0, filePaths })
  expect(await chooseFilesToOpen(undefined, kind, {})).toEqual(filePaths)
  return dialog.showOpenDialog.mock.lastCall[1].defaultPath
}

async function save(kind, filePath?: string) {
  dialog.showSaveDialog.mockResolvedValue({ canceled: !filePath, filePath: filePath ?? '' })
  expect(await chooseFileToSave(undefined, kind, { name: 'offered.sok' })).toBe(filePath)
  return dialog.showSaveDialog.mock.lastCall[1].defaultPath
}

test('a dialog starts where its kind of file was last opened or saved, or else where any was', async () => {
  const [packs, stick] = [scratchFolder(), scratchFolder()]
  expect(await open('levels', join(packs, 'one.sok'))).toBe('Documents')
  expect(await save('backups', join(stick, 'all'))).toBe(join(packs, 'offered.sok'))
  expect(await save('levels')).toBe(join(packs, 'offered.sok'))
  expect(await open('backups')).toBe(stick)
  expect(await open('skins'), 'cancelling changes nothing').toBe(stick)
})

test('a folder that is gone, a garbled list and one that cannot be written are passed over', async () => {
  const stick = scratchFolder()
  await open('levels', join(stick, 'one.sok'))
  rmSync(stick, { recursive: true })
  expect(await open('levels')).toBe('Documents')
  writeFileSync(join(paths.userData, 'folders.json'), '{"levels": 3}')
  expect(await open('levels')).toBe('Documents')
  rmSync(paths.userData, { recursive: true })
  expect(await open('levels', 'two.sok')).toBe('Documents')
})
