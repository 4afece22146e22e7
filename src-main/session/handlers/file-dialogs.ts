// Every Open and Save dialog. Told no folder, Electron would always start in Downloads.
import { readFile, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type OpenDialogOptions, type SaveDialogOptions } from 'electron'
import { z } from 'zod'

/** Each has a remembered folder of its own. */
type FileKind = 'levels' | 'saves' | 'backups' | 'skins'

const foldersSchema = z.record(z.string(), z.string())

/** Gives no paths if the player cancels. */
export async function chooseFilesToOpen(
  window: BrowserWindow,
  kind: FileKind,
  options: Omit<OpenDialogOptions, 'defaultPath'>,
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath: await folderFor(kind) })
  if (filePaths.length > 0) await remember(kind, dirname(filePaths[0]))
  return filePaths
}

/** Gives nothing if the player cancels. */
export async function chooseFileToSave(
  window: BrowserWindow,
  kind: FileKind,
  { name, ...options }: Omit<SaveDialogOptions, 'defaultPath'> & { name: string },
): Promise<string | undefined> {
  const defaultPath = join(await folderFor(kind), name)
  const { canceled, filePath } = await dialog.showSaveDialog(window, { ...options, defaultPath })
  if (canceled) return undefined
  await remember(kind, dirname(filePath))
  return filePath
}

/** The folder last used for this kind, or else for any, if it is still there. */
async function folderFor(kind: FileKind): Promise<string> {
  const folders = await readFolders()
  for (const folder of [folders[kind], folders.latest].filter(Boolean)) {
    if ((await stat(folder).catch(() => undefined))?.isDirectory()) return folder
  }
  try {
    return app.getPath('documents')
  } catch {
    // On Windows it may have been moved to a drive that is not there.
    return app.getPath('home')
  }
}

async function remember(kind: FileKind, folder: string): Promise<void> {
  const folders = { ...(await readFolders()), [kind]: folder, latest: folder }
  // A failure is not worth a message: the next dialog starts elsewhere.
  await writeFile(foldersFile(), JSON.stringify(folders)).catch(() => {})
}

function readFolders(): Promise<Record<string, string>> {
  return readFile(foldersFile(), 'utf8')
    .then((text) => foldersSchema.parse(JSON.parse(text)))
    .catch(() => ({}))
}

/** Not in the store, because a path means nothing on another computer. */
function foldersFile(): string {
  return join(app.getPath('userData'), 'folders.json')
}
