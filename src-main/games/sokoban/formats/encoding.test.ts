import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { ENCODINGS } from '@shared/games/sokoban/encodings'
import { decodeText } from './encoding'

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])(
  'a byte order mark of %s is no part of the text',
  (encoding) => {
    expect(decodeText(iconv.encode('箱', encoding, { addBOM: true })).text).toBe('箱')
  },
)

test('the guess is made from the whole file', () => {
  const text = `${'#####\n'.repeat(50_000)}Żółta`
  expect(decodeText(Buffer.from(text))).toEqual({ text, encoding: 'utf-8' })
})

test('a named encoding is obeyed', () => {
  expect(decodeText(iconv.encode('Łódź', 'iso-8859-2'), 'ISO-8859-2')).toEqual({ text: 'Łódź', encoding: 'iso-8859-2' })
  for (const { value } of ENCODINGS) expect(decodeText(iconv.encode('#@$.#', value), value).text).toBe('#@$.#')
})

test.each(['klingon', 'base64', ''])('%j is refused as an encoding', (name) => {
  expect(() => decodeText(Buffer.from('a'), name)).toThrow('No encoding is called')
})
