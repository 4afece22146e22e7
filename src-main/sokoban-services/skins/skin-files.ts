import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, dirname, join, parse } from 'node:path'
import { InputError, quoted, reasonOf } from '@shared/errors'
import { MAX_SKIN_INI_BYTES, type SkinFile } from '@shared/games/sokoban/skins'
import { msg } from '@shared/messages'
import { decodeText } from '../../games/sokoban/formats/encoding'
import { cleanTitle } from '../../games/sokoban/formats/notes'
import { retryHeld } from '../../store/held-files'
import { checkSkinBytes, checkSkinImage } from './image-header'
import { describeSheet, imageNamedBy, readIni, type Ini } from './ini'

/** A skin's folder holds one or two. This bounds the search of a folder that holds thousands. */
const MAX_INIS_TRIED = 100

const isIni = (name: string): boolean => /\.ini$/i.test(name)
const isSameName = (one: string, other = ''): boolean => one.toLowerCase() === other.toLowerCase()

/** Reads an image and any `.ini` beside it that describes it, whichever of the two `path` is. */
export async function readSkinFile(path: string): Promise<SkinFile> {
  try {
    return await retryHeld(() => (isIni(path) ? readFromIni(path) : readFromImage(path)))
  } catch (error) {
    throw new InputError(msg('skins.unusable', { name: basename(path), reason: reasonOf(error) }))
  }
}

async function readFromIni(path: string): Promise<SkinFile> {
  const ini = await loadIni(path)
  const named = imageNamedBy(ini)
  if (!named) throw new InputError(msg('skins.ini.missing', { key: 'combined_file' }))
  const found = (await readdir(dirname(path))).find((name) => isSameName(name, named))
  if (!found) throw new InputError(msg('skins.ini.noImage', { name: quoted(named) }))
  return described(await loadImage(join(dirname(path), found)), ini)
}

/** An image is usable without its `.ini`, so a fault in that is only reported. */
async function readFromImage(path: string): Promise<SkinFile> {
  const image = await loadImage(path)
  const beside = await findIni(path)
  if (!beside) return image
  try {
    return described(image, beside.ini)
  } catch (error) {
    return { ...image, warning: msg('skins.ini.passedOver', { name: beside.name, reason: reasonOf(error) }) }
  }
}

function described(image: SkinFile, ini: Ini): SkinFile {
  const description = describeSheet(ini, checkSkinImage(image.bytes))
  return { ...image, name: cleanTitle(ini.get('name') ?? '') || image.name, description }
}

/** An `.ini` need not have its image's name, so each is asked which image it describes, the likeliest first. */
async function findIni(image: string): Promise<{ name: string; ini: Ini } | undefined> {
  const { dir, base, name: stem } = parse(image)
  const isNamesake = (name: string): number => Number(isSameName(name, `${stem}.ini`))
  const names = (await readdir(dir).catch(() => [])).filter(isIni)
  for (const name of names.sort((one, other) => isNamesake(other) - isNamesake(one)).slice(0, MAX_INIS_TRIED)) {
    const ini = await loadIni(join(dir, name)).catch(() => undefined)
    if (ini && isSameName(base, imageNamedBy(ini))) return { name, ini }
  }
  return undefined
}

async function loadImage(path: string): Promise<SkinFile> {
  checkSkinBytes(await sizeOfFile(path))
  const bytes = new Uint8Array(await readFile(path))
  checkSkinImage(bytes)
  return { name: parse(path).name, bytes }
}

async function loadIni(path: string): Promise<Ini> {
  if ((await sizeOfFile(path)) > MAX_SKIN_INI_BYTES) {
    throw new InputError(msg('skins.ini.tooLarge', { kilobytes: MAX_SKIN_INI_BYTES / 2 ** 10 }))
  }
  return readIni(decodeText(await readFile(path))?.text ?? '')
}

/** A pipe or a device has no size, and reading it might never end. */
async function sizeOfFile(path: string): Promise<number> {
  const stats = await stat(path)
  if (!stats.isFile()) throw new InputError(msg('skins.notAnImage'))
  return stats.size
}
