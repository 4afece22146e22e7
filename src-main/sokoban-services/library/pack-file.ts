import { InputError } from '@shared/errors'
import { t, verbatim } from '@shared/messages'
import { readPacksIn, readTitledPack, titleOfFile, type FilePack } from './files/read'

/** The packs in a file, which are several only in a zip archive. Reads on this thread, and throws if there is none. */
export async function readPackFiles(path: string, encoding?: string): Promise<FilePack[]> {
  const parse = (bytes: Buffer, file: string): FilePack => readTitledPack(bytes, titleOfFile(file), encoding)
  const readings = await Array.fromAsync(readPacksIn({ path, named: true }, parse))
  const packs = readings.flatMap((reading) => ('pack' in reading ? [reading.pack] : []))
  const faults = readings.flatMap((reading) => ('pack' in reading ? [] : [reading]))
  const fault = faults.find(({ harmless }) => !harmless) ?? faults[0]
  if (packs.length === 0) throw new InputError(verbatim(`${fault.file}: ${t(fault.message)}`))
  return packs
}

export async function readPackFile(path: string, encoding?: string): Promise<FilePack> {
  const packs = await readPackFiles(path, encoding)
  if (packs.length > 1)
    throw new InputError(verbatim(`${path}: The archive holds ${packs.length} packs. Unzip it, and name one.`))
  return packs[0]
}
