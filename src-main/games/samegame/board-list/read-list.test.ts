import { describe, expect, test } from 'vitest'
import { t } from '@shared/messages'
import { isBoardList, readBoardList } from './read-list'

const ID = '3x2c3s2:1,1,2,3,3,2'
const OTHER = '4x1c2s2:1,1,2,2'

const titlesOf = (text: string) => readBoardList(text).entries.map(({ title }) => title)
const problemsOf = (text: string) => readBoardList(text).problems.map(({ line, message }) => [line, t(message)])

describe('a line', () => {
  test.each([
    [ID, undefined],
    [` \t${ID} `, undefined],
    ['3X2C3S2: 1, 1, 2, 3, 3, 2', undefined],
    ['3×2:1,1,2,3,3,2,', undefined],
    [`"${ID}";;`, undefined],
    [`“${ID}”`, undefined],
    [`12. ${ID}`, undefined],
    [`#3 ${ID}`, undefined],
    [`7\t${ID}`, undefined],
    [`- \`${ID}\``, undefined],
    [`${ID} # not a title`, undefined],
    [`${ID} // nor this`, undefined],
    [`https://example.org/samegame.html#${ID}`, undefined],
    [`2) The Wall: ${ID}`, 'The Wall'],
    [`3 colours - ${ID}`, '3 colours'],
    [`5x5: ${ID}`, '5x5'],
    [`"Tom's ""best"", so far","${ID}"`, `Tom's "best", so far`],
    [`1;Café;${ID}`, 'Café'],
    [`${ID} Tall (and thin) # a comment`, 'Tall (and thin)'],
    [`${ID},Last`, 'Last'],
    [`${ID} (hard)`, 'hard'],
    [`${ID} 12 points`, '12 points'],
    ['3x2c3s2:1,1,\n2,3,3\n,2', undefined],
  ])('%j', (line, title) => {
    expect(readBoardList(line)).toEqual({ entries: [{ line: 1, board: { id: ID }, title }], problems: [] })
  })

  test.each([
    ['5x5c3s2#123', '123', undefined],
    ['1. Monday: "5x5#two words"', 'two words', 'Monday'],
    ["5x5c3#Tom's\tBy Tom", "Tom's", 'By Tom'],
    ['5x5c3#a # comment', 'a', undefined],
  ])('%j has a seed', (line, seed, title) => {
    expect(readBoardList(line).entries).toEqual([{ line: 1, board: { params: '5x5c3s2', seed }, title }])
  })
})

test('bad lines are named by number, and cost no other', () => {
  const lines = [ID, '3x2c3s2:1,1,2', 'not an ID', '3x2c3s2:1,1,x,3,3,2', '2x1c2:1,2', `${ID} ${ID}`, '5x5c3#', OTHER]
  const text = lines.join('\r\n')
  expect(readBoardList(text).entries.map(({ line }) => line)).toEqual([1, 8])
  expect(problemsOf(text)).toEqual([
    [2, expect.stringMatching(/6.*3/)],
    [3, expect.stringContaining('"not an ID" is not a game ID')],
    [4, expect.stringContaining('"x"')],
    [5, 'The board has no group to remove.'],
    [6, expect.stringContaining('more than one ID')],
    [7, 'No seed follows the #.'],
  ])
})

test('headings, comments and rules are no faults, and "Title:" names the set', () => {
  const text = `My boards\n# Title: Spring\n=====\n\n${ID}\n; old\n# ${ID}\n// 5x5c3#1\n,,\n${OTHER}\n\`\`\`\n`
  expect(readBoardList(text)).toMatchObject({ title: 'Spring', entries: [{ line: 5 }, { line: 10 }], problems: [] })
})

test('a title may stand above its board', () => {
  expect(titlesOf(`1. One\n${ID}\n2. Two\n${OTHER}`)).toEqual(['One', 'Two'])
  expect(titlesOf(`${ID}\n\nTwo\n${OTHER}`)).toEqual([undefined, 'Two'])
  expect(titlesOf(`Game ID\n${ID}\n${OTHER}`)).toEqual([undefined, undefined])
  expect(readBoardList(`Title: One\n${ID}\nTitle: Two\n${OTHER}`)).toMatchObject({
    title: undefined,
    entries: [{ title: 'One' }, { title: 'Two' }],
  })
})

test.each([
  ['1,000 boards', `${ID}\n`.repeat(1001)],
  ['1,000,000 tiles', '100x100c3#1\n'.repeat(101)],
  ['100,000 lines', ID + '\n'.repeat(100_001)],
  ['4 MB', ID + ' '.repeat(4 * 2 ** 20)],
])('a file past the limit of %s is refused', (limit, text) => {
  expect(() => readBoardList(text)).toThrow(limit)
})

test('a read-me that mentions sizes is no list', () => {
  expect(isBoardList('Levels of 10x10: 50 of them.\nAt 12:30, 5x5 # small')).toBe(false)
})
