import { expect, test } from 'vitest'
import { lookInNotes } from '@shared/games/sokoban/pack-looks'
import { fewest } from '../../../../test/support/plain-sokoban-search'
import { SHIPPED_FILES, shippedPack } from '../../../../test/support/shipped-packs'
import { identify } from '../rules/key'
import { positionOfRows } from '../rules/position'

const PACKS = SHIPPED_FILES.map(shippedPack)

test('every teaching level has a title, a one-line lesson and a solution', () => {
  const { title, levels } = PACKS[0]
  expect(title).toBe('First Steps')
  expect(levels.length).toBeGreaterThanOrEqual(24)
  for (const { title, notes, rows } of levels) {
    expect(title).toMatch(/^[A-Za-z ]+$/)
    expect(notes, title).toMatch(/^.{20,80}$/)
    expect(fewest('pushes', positionOfRows(rows)), title).toBeGreaterThan(0)
  }
})

test.each(SHIPPED_FILES)('%s has a place, a title, an idea and a look', (file) => {
  const { title, notes, warnings } = shippedPack(file)
  expect(file).toMatch(/^\d\d-[a-z-]+\.sok$/)
  expect(title).not.toBe('')
  expect(notes).toMatch(/^.{20,90}\.\n/)
  expect(lookInNotes(notes)).toBeDefined()
  expect(warnings).toEqual([])
})

test('each pack has a look of its own', () => {
  const looks = PACKS.map(({ notes }) => lookInNotes(notes))
  expect(looks.filter((look, index) => looks.indexOf(look) < index)).toEqual([])
})

test('no level or title is shipped twice, however turned', () => {
  const levels = PACKS.flatMap(({ levels }) => levels)
  expect(new Set(levels.map(({ rows }) => identify(positionOfRows(rows)).key)).size).toBe(levels.length)
  expect(new Set(levels.map(({ title }) => title)).size).toBe(levels.length)
})
