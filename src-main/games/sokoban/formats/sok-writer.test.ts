import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readBoard, writeBoard } from './board'
import { ExpansionLimit } from './limits'
import { cleanTitle } from './notes'
import { readPackText } from './pack'
import { writeSokHeader, writeSokLevel } from './sok-writer'

const PLAIN = ['#######', '#     #', '#@$ . #', '#######']
const DECORATED = ['  *  $', '', ...PLAIN, ' . .']
const AWKWARD = [
  ...['<img src=x onerror=alert(1)>', "'); DROP TABLE packs;--", '../../etc/passwd', 'C:\\con', '<SokobanLevels>'],
  ...['#####', '#@$.#', '5#|#@$.#|5#', '# x #', '---', '***', 'B', '500+', '12', '> #####', '> quote', '[code]', '```'],
  ...['RR', 'rrUU', 'Dull', '[]', '2(lr)', '*', ')', 'Solution', 'Solution: RR', 'Snapshot', 'Level 2', "'Name'"],
  ...['Title: x', 'Author: x', 'Collection: x', 'Set: x', 'Heading: x', 'Date: 2001-02-03', 'Comment:', 'Comment-End:'],
  ...['Verbatim: x', ':: x', '; x', '// x', '# x', 'Ends:', 'It ends.', 'Déjà 箱 😀', 'x'.repeat(200)],
]

const phrase = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...AWKWARD) },
  {
    weight: 1,
    arbitrary: fc.array(fc.constantFrom(...AWKWARD), { minLength: 2, maxLength: 2 }).map((parts) => parts.join(' ')),
  },
  { weight: 1, arbitrary: fc.string({ minLength: 1 }) },
)
const title = phrase.map(cleanTitle).filter(Boolean)
const name = fc.oneof(fc.constant(''), title)
const notes = fc
  .array(fc.tuple(fc.constantFrom('\n', '\n\n', '\n  '), title), { maxLength: 4 })
  .map((lines) => lines.flat().slice(1).join(''))
const label = { title, notes, date: fc.integer({ min: 1, max: 2 ** 31 }).map((seconds) => seconds * 1000) }
const solution = fc
  .tuple(fc.record(label), fc.nat(80))
  .map(([game, waits]) => ({ ...game, lurd: `${'ud'.repeat(waits)}RR`, moves: 2 * waits + 2, pushes: 2 }))
const saved = fc.constantFrom(
  { lurd: 'u', ply: 1, reverse: false },
  { lurd: 'udRR', ply: 3, reverse: false },
  { lurd: 'ud'.repeat(35), ply: 69, reverse: false },
  { lurd: '[rr]LL', ply: 2, reverse: true },
  { lurd: '[]', ply: 0, reverse: true },
)
const snapshot = fc.tuple(fc.record(label), saved).map(([game, moves]) => ({ ...game, ...moves }))
const level = fc.record({
  title,
  author: name,
  notes,
  rows: fc.constantFrom(PLAIN, DECORATED),
  solutions: fc.array(solution, { maxLength: 2 }),
  snapshots: fc.array(snapshot, { maxLength: 2 }),
})

test('a written pack reads back the same, whatever its text looks like', () => {
  fc.assert(
    fc.property(
      fc.record({ title, author: name, notes, levels: fc.array(level, { minLength: 1, maxLength: 3 }) }),
      (pack) => {
        const text = writeSokHeader(pack) + pack.levels.map((level, index) => writeSokLevel(level, index + 1)).join('')
        expect(readPackText(text)).toMatchObject(pack)
      },
    ),
    { seed: 1, numRuns: 1500 },
  )
})

test('an ordinary level is written as other programs expect', () => {
  const solutions = [{ title: '', notes: '', lurd: 'RR', moves: 2, pushes: 2 }]
  const text = writeSokLevel({ title: 'One', author: 'Ann', notes: 'Easy.', rows: PLAIN, solutions, snapshots: [] }, 1)
  expect(text).toBe(`One\n\n${PLAIN.join('\n')}\n\nAuthor: Ann\nEasy.\n\nSolution 2/2/1/1/1/1\nRR\n\n`)
})

test('a run-length board is one line that reads back', () => {
  expect(writeBoard(PLAIN, { runLength: true })).toBe('7#|#5-#|#@$-.-#|7#')
  expect(readBoard([writeBoard(DECORATED, { runLength: true })], new ExpansionLimit()).rows).toEqual(DECORATED)
})
