import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ENGLISH } from './en'

/** A code is used if it is quoted, or fits a template that begins with a subject, such as `scores.result.${result}`. */
function unusedCodes(codes: string[], source: string): string[] {
  const templates = [...source.matchAll(/`(\w+\.[\w.]*(?:\$\{[^}]+\}[\w.]*)+)`/g)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{[^}]+\}/g, '[\\w-]+').replaceAll('.', '\\.')}$`),
  )
  const quoted = new Set(source.match(/(?<=['"])[\w.-]+(?=['"])/g))
  return codes.filter((code) => !quoted.has(code) && !templates.some((template) => template.test(code)))
}

test('every message is used', () => {
  const files = globSync('src-*/**/*.{ts,svelte}', { exclude: ['**/*.test.ts', 'src-shared/messages/en/**'] })
  const source = files.map((file) => readFileSync(file, 'utf8')).join('\n')
  expect(unusedCodes(Object.keys(ENGLISH), source)).toEqual([])
})

test('a code that is neither quoted nor made by a template is found', () => {
  const codes = ['a.quoted', 'a.quote', 'b.kind.one', 'b.kind.one.help']
  expect(unusedCodes(codes, "t('a.quoted'), t(`b.kind.${kind}`)")).toEqual(['a.quote', 'b.kind.one.help'])
})
