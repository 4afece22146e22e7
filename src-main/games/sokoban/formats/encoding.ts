import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { InputError, quoted } from '@shared/errors'
import { msg } from '@shared/messages'

export interface DecodedText {
  text: string
  encoding: string
}

/** What the detector may answer, and our name for each. Level files hold little text, so a longer list guesses worse. */
const GUESSES: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-32': 'utf-32',
  'iso8859-1': 'windows-1252',
  cp1252: 'windows-1252',
  cp1251: 'windows-1251',
  cp932: 'shift_jis',
  gb18030: 'gbk',
}

/** Decodes bytes as `encoding`, or else as the detector guesses. Gives nothing if it finds that they are not text. */
export function decodeText(bytes: Uint8Array, encoding = guessEncoding(bytes)): DecodedText | undefined {
  if (encoding === undefined) return undefined
  // iconv-lite also accepts base64 and hex, which are not text encodings.
  if (/base.?64|hex/i.test(encoding) || !iconv.encodingExists(encoding)) {
    throw new InputError(msg('formats.unknownEncoding', { name: quoted(encoding) }))
  }
  return { text: iconv.decode(bytes, encoding), encoding: encoding.toLowerCase() }
}

function guessEncoding(bytes: Uint8Array): string | undefined {
  const options = { includeEncodings: Object.keys(GUESSES), maxBytes: bytes.length + 1, compatNames: false }
  return GUESSES[chardet.detect(bytes, options).encoding ?? '']
}
