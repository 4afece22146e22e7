import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { msg, t } from '@shared/messages'
import { readPack, readPackText } from './pack'

const A = '#####\n#@$.#\n#####'
const B = '######\n#@$ .#\n######'
const ROWS = [' ####', '##@ ###', '# $$  #', '# ..# #', '#     #', '#######']
const levelsOf = (text) => readPackText(text).levels
const titlesOf = (text) => levelsOf(text).map(({ title }) => title)
const fixture = (name) => readPack(readFileSync(`test/fixtures/packs/case-${name}`))

test.each([
  ['box-goal-mismatch.xsb', ['Before', 'One box too many!', 'After']],
  ['decoration.xsb', ['Spare box', 'Spare goal']],
  ['forum-quote.txt', ['Morning train', 'Evening train']],
  ['hash-comments.txt', ['Drizzle', 'Downpour']],
  ['letters.sok', ['On a goal', 'One is home']],
  ['lone-cr.txt', ['Attic', 'Cellar']],
  ['lower-case-solution.sok', ['Whisper+', 'Silence']],
  ['nbsp.txt', ['Porch', 'Pantry']],
  ['no-player.xsb', ['Before', 'Nobody home!', 'After']],
  ['open-wall.xsb', ['Before', 'Draught!', 'After']],
  ['rle-rows.sok', ['One line', 'Pillars', 'Two lines']],
  ['rle-solution.sok', ['Two lanes+', 'Pacing+']],
  ['shift-jis.txt', ['はじめの一歩', 'ふたつのポスト']],
  ['starts-solved.sok', ['There and back+', 'Round corners']],
  ['tight-titles.txt', ['North gate', '500+', 'South gate']],
  ['utf16le.txt', ['Первый ящик', 'Δύο κουτιά']],
  ['utf8-bom.sok', ['Crème brûlée', 'Żółta skrzynia']],
  ['wrapped-solution.sok', ['Shelf+', 'Ladder+']],
  ['wrong-solution.sok', ['Into the wall', 'One push short', 'Wrong then right+']],
])('%s has its levels, with ! for broken and + for each solution', (name, expected) => {
  const marked = fixture(name).levels.map(
    ({ title, problem, solutions }) => title + (problem ? '!' : '+'.repeat(solutions.length)),
  )
  expect(marked).toEqual(expected)
})

test('a file with no level is refused with the cause', () => {
  expect(() => fixture('empty.txt')).toThrow('empty')
  expect(() => fixture('binary.txt')).toThrow('not a text file')
  expect(() => readPackText('#####\n# Bob. #\n#####\n\n# ...')).toThrow('No Sokoban level')
})

describe('boards', () => {
  test.each([
    ['dashes', ROWS.map((row) => row.replaceAll(' ', '-')).join('\n')],
    ['trailing spaces and CR CR LF', ROWS.join('  \r\r\n')],
    ['an indent', ROWS.map((row) => `    ${row}`).join('\n')],
    ['a tab indent', ROWS.map((row) => `\t${row}`).join('\n')],
    ['nested quotes', ROWS.map((row) => `> > ${row}`).join('\n')],
    ['quotes without a space', ROWS.map((row) => `>${row}`).join('\n')],
    ['double spacing', ROWS.join('\n\n')],
    ['a code fence', `\`\`\`text\n${ROWS.join('\n')}\n\`\`\``],
    ['forum tags', `[code]${ROWS.join('\n')}[/code]`],
    ['comments after rows', ROWS.map((row) => `${row}  ; note`).join('\n')],
    ['a rule above and below', `--------\n${ROWS.join('\n')}\n--------`],
    ['a DOS end mark', `${ROWS.join('\r\n')}\x1a`],
    ['run-length lines', '-4#\n2#@-3#\n#-2$2-#\n#-2.#-#\n#5-#\n7#'],
    ['bars', ROWS.join('|')],
  ])('with %s read like a clean one', (_, text) => {
    expect(levelsOf(text).map(({ rows, problem }) => ({ rows, problem }))).toEqual([{ rows: ROWS }])
  })

  test('keep rows without walls', () => {
    expect(levelsOf(`  * *\n${A}\n-\n #.#`)[0].rows).toEqual(['  * *', ...A.split('\n'), '', ' #.#'])
  })

  test('are parted by a rule between two players', () => {
    expect(levelsOf(`${A}\n-----\n${B}`).map(({ line, problem }) => [line, problem])).toEqual([
      [1, undefined],
      [5, undefined],
    ])
  })

  test('with a mistyped square are one broken level', () => {
    expect(levelsOf(`\n\n${ROWS.with(2, '# $$x #').join('\n')}`)).toMatchObject([
      { line: 3, problem: msg('formats.notASquare', { row: 3, character: '"x"' }) },
    ])
  })
})

describe('titles', () => {
  test.each([
    ['numbers after a header', `; Pack\n; by me\n; 1\n${A}\n; 2\n${B}`, ['1', '2']],
    ['a name under a number', `; 1\n'Duh!'\n\n${A}\n\nLevel 2\n'Two'\n${B}`, ["1 'Duh!'", "Level 2 'Two'"]],
    ['remarks below', `${A}\n; One\n\n${B}\n; Two\n`, ['One', 'Two']],
    ['Title: on top', `Title: One\nAuthor: Me\n${A}\n\nTitle: Two\n${B}`, ['One', 'Two']],
    ['Title: over a title line', `First\n\n${A}\ntitle : One\n\nSecond\n${B}`, ['One', 'Second']],
    ['a colon', `Part 1: Start\n\n${A}\n\nThe end: really\n\n${B}`, ['Part 1: Start', 'The end: really']],
    ['words that look like moves', `Dull\n\n${A}\n\nRudd\n\n${B}\n\nR\n\n${A}`, ['Dull', 'Rudd', 'R']],
    ['a word straight after a solution', `One\n${A}\nSolution\nR\nDull\n${B}`, ['One', 'Dull']],
    ['a number straight after a solution', `1\n${A}\nSolution\nR\n2\n${B}`, ['1', '2']],
    ['letters that are squares', `B\n${A}\nP\n${B}`, ['B', 'P']],
    ['hashes', `#1\n${A}\n\n#2.\n${B}\n\n## 3\n${A}`, ['#1', '#2.', '3']],
    [
      'notes that are none',
      `${A}\nAuthor: Me\nA note\n\n${B}\n\nTwo lines\nof notes\n\n${A}`,
      ['Level 1', 'Level 2', 'Level 3'],
    ],
  ])('%s', (_, text, titles) => expect(titlesOf(text)).toEqual(titles))

  test('the pack and each level have their own author and notes', () => {
    const pack = readPackText(
      `:: ${A.replaceAll('\n', '\n:: ')}\ntitle: Pack\nAUTHOR: Ann\nHello\n\nOne\n\n${A}\nAuthor: Bob\nComment:\n${B}\nComment-End:\n`,
    )
    expect(pack).toMatchObject({
      title: 'Pack',
      author: 'Ann',
      notes: 'Hello',
      levels: [{ title: 'One', author: 'Bob', notes: B }],
    })
  })
})

describe('saved games', () => {
  const gamesOf = (text) => levelsOf(`${B}\n${text}`)[0]

  test.each([
    'Solution: rr',
    '; solution (2/2): 2R',
    'Author: Me\nSolution\nRR',
    'Solution:\n\nR\nR',
    'Solution\n2\nR',
    '\nRR',
  ])('%j is a solution', (text) => {
    expect(gamesOf(text).solutions).toMatchObject([{ lurd: 'RR', moves: 2, pushes: 2 }])
  })

  test('each has its own title, notes and date', () => {
    const { notes, solutions, snapshots } = gamesOf(
      'Hard.\n\nBest\nRR\nDate: 2020-01-02T03:04:05Z\nPhew\n\nHalf way\nr*r\n\nBackwards\n[r]L',
    )
    expect(notes).toBe('Hard.')
    expect(solutions).toMatchObject([{ title: 'Best', notes: 'Phew', date: Date.UTC(2020, 0, 2, 3, 4, 5) }])
    expect(snapshots).toMatchObject([
      { title: 'Half way', lurd: 'RR', ply: 1, reverse: false },
      { title: 'Backwards', lurd: '[r]L', reverse: true },
    ])
  })

  test('wrong ones are reported by line', () => {
    expect(fixture('wrong-solution.sok').warnings.map(({ line }) => line)).toEqual([10, 21, 32])
  })
})

describe('SLC', () => {
  const level = (id) =>
    `<Level Id="${id}" Width="1"><L> ####</L>${ROWS.slice(1)
      .map((row) => `<L>${row}</L>`)
      .join('')}</Level>`
  const slc = (levels) =>
    `\n<?xml version="1.0"?><SokobanLevels><Title>P &amp; Q</Title><LevelCollection Copyright="Ann">${levels}</LevelCollection></SokobanLevels>`

  test('keeps spaces, and takes entities and bare ampersands', () => {
    expect(readPackText(slc(level('D&#233;j&#xE0;') + level('Tom & Jerry')))).toMatchObject({
      title: 'P & Q',
      author: 'Ann',
      warnings: [],
      levels: [{ title: 'Déjà', rows: ROWS }, { title: 'Tom & Jerry' }],
    })
  })

  test('a cut-off download keeps its levels, with a warning', () => {
    const pack = readPackText(slc(level('One') + level('Two')).slice(0, -70))
    expect(pack.levels.map(({ problem }) => Boolean(problem))).toEqual([false, true])
    expect(t(pack.warnings[0].message)).toContain('damaged')
  })

  test('expands no declared entity', () => {
    const doctype = '<!DOCTYPE SokobanLevels [<!ENTITY big "text">]>'
    expect(titlesOf(doctype + slc(level('&big;')))).toEqual(['&big;'])
  })
})

describe('limits', () => {
  const square = (side) => `${side}#|#@$.${side - 5}-#|${side - 3}(#${side - 2}-#|)${side}#`

  test('255x255 squares', () => {
    const problems = levelsOf([square(255), square(256), '999999999#|#@$.#', A].join('\n\n')).map(
      ({ problem }) => problem && t(problem),
    )
    expect(problems).toEqual([
      undefined,
      expect.stringContaining('255x255'),
      expect.stringContaining('255x255'),
      undefined,
    ])
  })

  test('10 million moves', () => {
    expect(t(readPackText(`${B}\nSolution\n9999999(rl)`).warnings[0].message)).toContain('limit of 10,000,000')
  })

  test('100,000 levels', () => {
    expect(() => readPackText(`${A}\n\n`.repeat(100_001))).toThrow('limit of 100,000 levels')
  })

  test('64 MB, also once expanded', () => {
    expect(() => readPack(new Uint8Array(64 * 2 ** 20 + 1))).toThrow('limit of 64 MB')
    expect(() => readPackText(B + '\n\nBack\n[]9000000r'.repeat(8))).toThrow('limit of 64 MB once')
  })
})

const REAL_PACKS = '../shared/data/packs'

test.skipIf(!existsSync(REAL_PACKS))('published packs read as their manifest says', () => {
  const manifest = JSON.parse(readFileSync(`${REAL_PACKS}/manifest.json`, 'utf8')).filter(({ refused }) => !refused)
  for (const { file, levels, playable, solved, titles } of manifest) {
    const found = readPack(readFileSync(`${REAL_PACKS}/${file}`)).levels
    const counts = [found, found.filter(({ problem }) => !problem), found.filter(({ solutions }) => solutions.length)]
    expect(
      counts.map(({ length }) => length),
      file,
    ).toEqual([levels, playable, solved])
    for (const [number, allowed] of Object.entries(titles)) expect(allowed).toContain(found[Number(number) - 1].title)
  }
})
