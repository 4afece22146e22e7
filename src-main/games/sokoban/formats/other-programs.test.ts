import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { msg } from '@shared/messages'
import { positionOfRows } from '../rules/position'
import { readPack, readPackText } from './pack'
import { readPastedMoves } from './pasted-moves'

const ROOM = '#######\n#     #\n#@ $ .#\n#######'
const WIN = 'urrrlldRR'
const fixture = (name, encoding?: string) => readPack(readFileSync(`test/fixtures/packs/case-${name}`), encoding)
const solvedBy = (...lurds) => lurds.map((lurd) => ({ solutions: [{ lurd }] }))

test.each([
  ['solution-in-comment.xsb', { levels: [{ title: 'Level 1', solutions: [{ lurd: 'RRR', title: 'Solution' }] }] }],
  [
    'solution-colons-in-heading.xsb',
    { levels: [{ title: 'Quay', solutions: [{ lurd: 'RRR', title: 'Solution (Moves: 3, Pushs: 3)' }] }] },
  ],
  ['solution-count-after-letter.xsb', { levels: solvedBy('RRR', 'RR') }],
  ['authors-plural.txt', { title: 'Harbour', author: 'Ann Example and Bo Sample' }],
  [
    'credit-line-as-title.xsb',
    { title: 'DOCKS', author: 'Ann Example', levels: [{ title: 'Level 1' }, { title: 'Level 2' }] },
  ],
  ['rle-floor-only-row.sok', { levels: [{ title: 'Flag', rows: ['   #', '', '#######', '#@$  .#', '#######'] }] }],
  ['path-as-pack-title.sok', { title: 'harbour', levels: solvedBy('RRR') }],
  ['hexoban.hsb', { levels: [{ title: 'Honey', problem: msg('formats.hexagonal') }] }],
])('%s', (name, expected) => {
  expect(fixture(name)).toMatchObject({ ...expected, warnings: [] })
})

test('UTF-8 with a damaged byte loses that character alone, once its encoding is named', () => {
  expect(fixture('utf8-one-bad-byte.txt', 'utf-8')).toMatchObject({
    author: 'Éloïse Exemple',
    levels: [{ title: 'Façade' }, { title: 'Voil\ufffd tout' }],
  })
})

describe.each([
  `Solution: ${WIN}`,
  `Solution 9/2\n${WIN}`,
  `Solution 9/2 ${WIN}`,
  `Solution 9/2: ${WIN}`,
  `Solution: 9/2\r\n${WIN}\r\n`,
  'Solution 9/2/1/1/1 u3r2l\nd2R',
  `Solution (Moves: 9, Pushes: 2) ${WIN}`,
  `Solution (Moves: 9, Pushes: 2):\n${WIN}`,
  'Solution(moves: 9, time: 0:01:02): urrrl\nldRR',
  `Best Solution: ${WIN}\nDate: 2020-01-02`,
  `Moves: ${WIN}`,
  `Lösung: ${WIN}`,
  `答案：${WIN}`,
  `Found by a program = ${WIN}`,
  '; Solution\n; urrrl\n; ldRR',
  ';Solution: urrrl\n;ldRR',
  `// Solution\n// ${WIN}`,
  `; ${WIN}`,
  'Solution: ur3l2dr2',
  'Solution\nu1r3l2\nd1R2',
  'Solution: u(r)3((l)2)dR2',
  'Solution: urrrlld(D3-F3)',
  'Solution\nurrrlld(D3-E3)\n(E3-F3)',
  'Solution: urrrlld=(D3-E3,E3-F3)',
  'Solution\nurrrlld=(D3-E3,\nE3-F3)',
  `Solution (2/9): ${WIN}`,
])('%j', (text) => {
  test('is a solution in a file', () => {
    const { levels, warnings } = readPackText(`${ROOM}\n${text}\n\n; Next\n${ROOM}`)
    expect(levels).toMatchObject([...solvedBy(WIN), { title: 'Next', solutions: [] }])
    expect(warnings).toEqual([])
  })

  test('is a solution when pasted', () => {
    expect(readPastedMoves(positionOfRows(ROOM.split('\n')), text)).toMatchObject({ solution: { lurd: WIN } })
  })
})

test('pasted moves that solve nothing are given as they are, and none is dropped in silence', () => {
  const read = (text) => readPastedMoves(positionOfRows(ROOM.split('\n')), text)
  expect(read('Solution 9/2\n> ur\n\n> r*r')).toEqual({ saved: { lurd: 'urrr', ply: 3, reverse: false } })
  expect(() => read('ur\nrx\nr')).toThrow('"x"')
  expect(() => read('Solution: urrrx\nll')).toThrow('"x"')
  expect(() => read('Solution 9/2')).toThrow('no moves')
})

test('moves with counts after their letters that solve nothing are reported as such', () => {
  expect(readPackText(`${ROOM}\nSolution: u1`).warnings).toEqual([
    { line: 5, message: msg('formats.movesLeftOut', { reason: msg('formats.movesDoNotSolve') }) },
  ])
})

describe('a list of pushes', () => {
  const rows = ['#######', '#@    #', '# $   #', '#  $ .#', '#   . #', '#######']
  const paste = (text) => readPastedMoves(positionOfRows(rows), text)

  test.each(['', 'Solution: ', 'Solution (5/12): ', 'Solution\n', '; '])(
    'is read after %j, from A1 at the top left',
    (heading) => {
      const text = `${heading}=(D4-F4,C3-C5,C5-E5)`
      expect(paste(text)).toMatchObject({ solution: { pushes: 6 } })
      const { levels, warnings } = readPackText(`${rows.join('\n')}\n${text}`)
      expect([levels[0].solutions, warnings]).toMatchObject([[{ pushes: 6 }], []])
    },
  )

  test('may be longer than any heading', () => {
    const text = `Solution: =(${'C3-D3,D3-C3,'.repeat(30)}D4-F4,C3-C5,C5-E5)`
    expect(paste(text)).toMatchObject({ solution: { pushes: 66 } })
  })

  test.each([
    ['=(D4-F4,D4-E4)', 'There is no box on D4'],
    ['=(Z4-F4)', 'There is no box on Z4'],
    ['=(D4-A1)', 'The box on D4 cannot be pushed to A1'],
    ['=(D4-F4)', 'They do not solve the level'],
  ])('%s is refused with its cause', (text, cause) => {
    expect(() => paste(text)).toThrow(cause)
  })
})

test('JSoko’s export keeps its titles, the names of its solutions and its saved games', () => {
  const first = `Quay\n\n${ROOM}\nDifficulty: 2\n\nSolution 9/2/1/1/1\n${WIN}\nSolution name: Dull\nOwn solution: yes`
  const comment = 'Solution comment: Found late\nrull\nSolution comment end:'
  const second = `Pier\n\n${ROOM}\n\nSolution 3/2/1/1/1\nrRR\n${comment}\n\nSavegame:\nr*R`
  expect(readPackText(`Title: Harbour\nAuthor: Ann\n\n\n${first}\n\n\n${second}\n`)).toMatchObject({
    title: 'Harbour',
    warnings: [],
    levels: [
      { title: 'Quay', solutions: [{ title: 'Dull', notes: 'Own solution: yes' }], snapshots: [] },
      { title: 'Pier', solutions: [{ notes: 'Found late\nrull' }], snapshots: [{ lurd: 'rR', ply: 1 }] },
    ],
  })
})

test('a small file that DOS has padded is still text', () => {
  expect(readPack(Buffer.from(ROOM.padEnd(128, '\x1a'))).levels).toMatchObject([{ rows: ROOM.split('\n') }])
})

test('words that only look like moves stay titles and notes', () => {
  const text = `${ROOM}\nMood: dull\nSolution by Rudd\nSolution:\n\n; Dull\n${ROOM}\n\nPart 2: Rudd\n${ROOM}\nTitle: rRR`
  const { levels, warnings } = readPackText(text)
  expect(levels.map(({ title }) => title)).toEqual(['Level 1', 'Dull', 'rRR'])
  expect(levels[0].notes).toBe('Mood: dull\nSolution by Rudd\nSolution:')
  expect([...warnings, ...levels.flatMap(({ solutions, snapshots }) => [...solutions, ...snapshots])]).toEqual([])
})

test.each(['Authors', 'AUTHOR(S)', '; authors', 'Auteur'])('%j names who made a pack or a level', (key) => {
  const pack = readPackText(`${key}: Ann\n\n${ROOM}\n${key}: Bo`)
  expect(pack).toMatchObject({ author: 'Ann', levels: [{ title: 'Level 1', author: 'Bo' }] })
})

test.each([
  'Copyright 2001 Ann',
  '; (c) Ann Example',
  '© Ann',
  'These levels are copyright Ann',
  'Ann Example (C) 1999',
  'All rights reserved.',
  'Levels by Ann',
])('%j is a credit and no title', (credit) => {
  const pack = readPackText(`${credit}\n\n${ROOM}\n\n${ROOM}`)
  expect([pack.levels[0].title, pack.notes]).toEqual(['Level 1', credit.replace('; ', '')])
})

test('titles that all hold a credit are still titles', () => {
  const { levels } = readPackText(`Quay © Ann\n${ROOM}\n\nPier © Bo\n${ROOM}`)
  expect(levels.map(({ title }) => title)).toEqual(['Quay © Ann', 'Pier © Bo'])
})

test.each([
  ['/home/ann/levels/Old Port.sok', 'Old Port'],
  ['levels\\harbour.XSB', 'harbour'],
  ['D:/levels/harbour', 'harbour'],
  ['harbour.txt', 'harbour'],
  ['In/Out 1.5', 'In/Out 1.5'],
])('the pack %j is called %j', (path, title) => {
  expect(readPackText(`Collection: ${path}\n\n${ROOM}`).title).toBe(title)
})

test.each(['-|', '12-|', '2(2-)|', '4_|', '|'])('%j is a row of floor', (row) => {
  const { levels } = readPackText(`5#|\n#@$.#|\n5#|\n${row}\n2-#`)
  expect(levels.map(({ rows }) => rows)).toEqual([['#####', '#@$.#', '#####', '', '  #']])
})

test('a hexagonal level is told from a square one with slanting walls', () => {
  const hexagonal = '---#-#-#\n--#-@---#\n-#---$-.-#\n--#-#-#-#'
  const slanting = '   #\n  # #\n # @ #\n# $ . #\n #   #\n  # #\n   #'
  const problems = readPackText(`${hexagonal}\n\n${slanting}`).levels.map(({ problem }) => problem)
  expect(problems).toEqual([msg('formats.hexagonal'), undefined])
})
