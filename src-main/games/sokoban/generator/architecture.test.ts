import { expect, test } from 'vitest'
import { gridOfRows } from '@shared/games/sokoban/board'
import { architectureOf } from './architecture'
import { figureCost, straysAmong } from './figures'
import { goalCells } from './layout'

const grid = (drawing: string) => gridOfRows(drawing.split('|'))

test.each([
  ['a plain room', '#####|#   #|#   #|#####', { rooms: 1, doors: 0, loops: 0, corners: 4 }],
  ['two rooms and a door', '#######|#  #  #|#     #|#######', { rooms: 2, doors: 1, loops: 0, corridorSquares: 1 }],
  ['two doors', '#######|#     #|#  #  #|#     #|#######', { rooms: 2, doors: 2, loops: 1, corners: 4 }],
  ['a dead end, and a goal in a niche', '######|#   .#|#  ###|#    #|######', { rooms: 1, deadEnds: 1 }],
  ['walls that meet at a corner', '######|##   #|# #  #|#    #|######', { pinches: 1, loops: 0 }],
])('measures %s', (_, drawing, expected) => {
  const architecture = architectureOf(grid(drawing))
  expect({ ...architecture, rooms: architecture.rooms.length }).toMatchObject(expected)
})

test('an even line has no strays, and a scatter has most', () => {
  const strays = (drawing: string): number => straysAmong(grid(drawing), goalCells(grid(drawing)))
  expect(['#...#', '#. . .#', '#.  #|# . #|#  .#'].map(strays)).toEqual([0, 0, 0])
  expect(strays('#..  #|#.   #')).toBeGreaterThan(0)
  expect(strays('#.   #|#   .#|# .  #')).toBeGreaterThan(strays('#..  #|#.   #'))
})

test('goals cost nothing only in the figure that is asked for', () => {
  const freeFigures = (drawing: string) =>
    (['line', 'block', 'touching', 'two-groups'] as const).filter(
      (figure) => figureCost(grid(drawing), goalCells(grid(drawing)), figure) === 0,
    )
  expect(freeFigures('#....#')).toEqual(['line', 'touching'])
  expect(freeFigures('#..#|#..#')).toEqual(['block', 'touching'])
  expect(freeFigures('#.. ..#')).toEqual(['two-groups'])
})
