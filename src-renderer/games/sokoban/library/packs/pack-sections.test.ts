import { expect, test } from 'vitest'
import type { PackSummary } from '@shared/games/sokoban/library'
import { sectionsOf, sortPacks, type PackOrder } from './pack-sections'

const pack = (title: string, fields: Partial<PackSummary>) =>
  ({
    uuid: title,
    title,
    kind: 'imported',
    group: null,
    author: '',
    levels: 1,
    playable: 10,
    solvedByPlayer: 0,
    changedAt: 0,
    ...fields,
  }) as PackSummary

const PACKS = [
  pack('P10', { kind: 'built-in', author: 'Zed', changedAt: 1 }),
  pack('p9', { levels: 5, group: 'yours' }),
  pack('A', { author: 'Ann', solvedByPlayer: 3 }),
  pack('B', { kind: 'built-in', group: 'Done', changedAt: 2 }),
]

test.each<[PackOrder, string]>([
  ['own', 'P10 p9 A B'],
  ['title', 'A B p9 P10'],
  ['author', 'A P10 p9 B'],
  ['levels', 'p9 P10 A B'],
  ['progress', 'A P10 p9 B'],
  ['difficulty', 'B p9 P10 A'],
  ['date', 'B P10 p9 A'],
])('packs sort by %s', (order, titles) => {
  expect(
    sortPacks(PACKS, order, { B: 3, p9: 40 })
      .map(({ title }) => title)
      .join(' '),
  ).toBe(titles)
})

test('groups stand first, and no name of theirs is taken for another section', () => {
  expect(sectionsOf(PACKS).map(({ id, packs }) => `${id} ${packs[0].title}`)).toEqual([
    'group:Done B',
    'group:yours p9',
    'yours A',
    'builtIn P10',
  ])
})
