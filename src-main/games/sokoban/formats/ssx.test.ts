import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { msg, t } from '@shared/messages'
import { readPackText } from './pack'

const SSX = readFileSync('test/fixtures/packs/harbour.ssx', 'utf8')

test('a SokoSolve library gives its details, a level for each map, and their solutions', () => {
  const solution = { title: 'Straight', notes: 'Solver: Ann Example', date: Date.parse('2020-01-03T10:00:00.123Z') }
  expect(readPackText(SSX)).toMatchObject({
    title: 'Harbour',
    author: 'Zoë Example',
    notes: 'Licence: Free to copy\nSmall rooms\nby the sea.\nURL: https://example.org',
    warnings: [],
    levels: [
      {
        title: 'Quay',
        author: 'Bo Sample',
        notes: 'Mind the edge.',
        rows: [' #####', '##   ##', '#@ $ .#', '#######'],
        problem: undefined,
        solutions: [{ ...solution, lurd: 'rRR' }],
      },
      { title: 'Quay: At night', rows: ['######', '#    #', '#+$ *#', '######'], problem: undefined, solutions: [] },
    ],
  })
})

test.each([
  ['rr', 'They do not solve the level'],
  ['rrx', '"x"'],
])('the steps %j are left out, with their line and the cause', (steps, cause) => {
  const { levels, warnings } = readPackText(SSX.replace('>rrr<', `>${steps}<`))
  expect(levels[0].solutions).toEqual([])
  expect(warnings.map(({ line, message }) => [line, t(message)])).toEqual([[31, expect.stringContaining(cause)]])
})

test('a broken map keeps its place, and a cut-off file gives the maps that it has', () => {
  const { levels, warnings } = readPackText(SSX.replace('#P.', '#..').slice(0, SSX.indexOf('<Solutions />')))
  expect(levels.map(({ problem }) => problem)).toEqual([msg('formats.noPlayer'), undefined])
  expect(warnings).toMatchObject([{ message: { code: 'formats.xmlDamaged' } }])
})
