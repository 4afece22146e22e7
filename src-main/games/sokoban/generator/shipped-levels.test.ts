import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BOX } from '@shared/games/sokoban/squares'
import { fewest } from '../../../../test/support/plain-sokoban-search'
import { readPack } from '../formats/pack'
import { identify } from '../rules/key'
import { positionOfRows, roomCells } from '../rules/position'
import { Bitboard } from './bitboard'
import { effortOf, GRADE_PLANS, GRADES } from './grades'
import { PullGraph } from './pull-graph'

const shipped = (name) => readPack(readFileSync(`resources/levels/${name}.sok`))

test('every teaching level has a title, a one-line lesson and a solution', () => {
  const { title, levels, warnings } = shipped('first-steps')
  expect([title, warnings]).toEqual(['First Steps', []])
  expect(levels.length).toBeGreaterThanOrEqual(24)
  for (const { title, notes, rows } of levels) {
    expect(title).toMatch(/^[A-Za-z ]+$/)
    expect(notes, title).toMatch(/^.{20,80}$/)
    expect(fewest('pushes', positionOfRows(rows)), title).toBeGreaterThan(0)
  }
})

test.each(GRADES)('the %s pack rises within its grade, and each level can be won as its note says', (grade) => {
  const graph = new PullGraph()
  const efforts = shipped(grade).levels.map(({ rows, notes }) => {
    const position = positionOfRows(rows)
    const bitboard = new Bitboard(position, roomCells(position))
    graph.explore(bitboard)
    const start = graph.find(bitboard.setOf(roomCells(position, BOX)), bitboard.cells.indexOf(position.player))
    expect(start).toBeGreaterThanOrEqual(0)
    expect(notes).toBe(`A generated level. It can be done in ${graph.pushes[start]} pushes.`)
    return effortOf(graph.pushes[start], graph.runs[start])
  })
  expect(efforts).toHaveLength(50)
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b))
  expect(efforts[0]).toBeGreaterThanOrEqual(GRADE_PLANS[grade].effort.min)
  expect(efforts.at(-1)).toBeLessThanOrEqual(GRADE_PLANS[grade].effort.max)
})

test('no level or title is shipped twice, however turned', () => {
  const levels = ['first-steps', ...GRADES].flatMap((name) => shipped(name).levels)
  expect(new Set(levels.map(({ rows }) => identify(positionOfRows(rows)).key)).size).toBe(levels.length)
  expect(new Set(levels.map(({ title }) => title)).size).toBe(levels.length)
})
