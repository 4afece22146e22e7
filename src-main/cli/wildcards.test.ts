import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../test/support/scratch'
import { expandWildcards } from './wildcards'

const folder = join(scratchFolder(), 'Packs [old] {2}')
for (const name of ['a10.sok', 'a2.SOK', 'a2xsok', '._a2.sok', 'b (1).txt', 'more/c.sok', 'other/d.txt']) {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  writeFileSync(join(folder, name), '')
}

test.each([
  ['*.sok', ['a2.SOK', 'a10.sok']],
  ['a?.sok', ['a2.SOK']],
  ['b (?).*', ['b (1).txt']],
  ['*.*', ['a2.SOK', 'a2xsok', 'a10.sok', 'b (1).txt', 'more', 'other']],
  ['*/*.sok', ['more/c.sok']],
  ['*/d.txt', ['other/d.txt']],
  ['*.zip', ['*.zip']],
  ['nowhere/*.sok', ['nowhere/*.sok']],
  ['absent.sok', ['absent.sok']],
])('on Windows, %s stands for %j', (pattern, names) => {
  const paths = expandWildcards([join(folder, pattern)], 'win32')
  expect(paths.map((path) => relative(folder, path))).toEqual(names.map((name) => join(name)))
})

test('elsewhere the shell has had its turn, and a star is part of a name', () => {
  expect(expandWildcards([join(folder, '*.sok')], 'linux')).toEqual([join(folder, '*.sok')])
})
