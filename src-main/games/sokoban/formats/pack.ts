import { InputError } from '@shared/errors'
import { decodeText } from './encoding'
import { MAX_FILE_BYTES, tooLarge } from './limits'
import type { ParsedPack } from './parsed'
import { isSlc, readSlc } from './slc'
import { readTextPack } from './text-pack'

/** It ends a DOS file, or pads its last block, and is no part of the text. */
const DOS_END_MARK = 0x1a

/** The file has no level in it. Among many files, such as a read-me beside its packs, that is no fault. */
export class NoLevelError extends InputError {}

/** Reads a pack in any format, guessing its encoding unless told. Throws if it has no level or passes a limit. */
export function readPack(bytes: Uint8Array, encoding?: string): ParsedPack & { encoding: string } {
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge()
  const decoded = decodeText(bytes.subarray(0, bytes.findLastIndex((byte) => byte !== DOS_END_MARK) + 1), encoding)
  if (!decoded) throw new NoLevelError('This is not a text file.')
  return { ...readPackText(decoded.text), encoding: decoded.encoding }
}

export function readPackText(text: string): ParsedPack {
  if (text.length > MAX_FILE_BYTES) throw tooLarge()
  const pack = isSlc(text) ? readSlc(text) : readTextPack(text)
  if (pack.levels.length === 0) throw new NoLevelError(whyNoLevel(text))
  for (const [index, level] of pack.levels.entries()) level.title ||= `Level ${index + 1}`
  return pack
}

function whyNoLevel(text: string): string {
  if (text.trim() === '') return 'It is empty.'
  if (/^\s*<(?:!doctype html|html)/i.test(text)) return 'This is a web page, with no Sokoban level in it.'
  return 'No Sokoban level was found. A level is drawn with # for walls, @ for the player, $ for boxes and . for goals.'
}
