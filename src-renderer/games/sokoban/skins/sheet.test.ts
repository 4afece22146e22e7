import { describe, expect, it } from 'vitest'
import { FLOOR, sheetPixels } from '../../../../test/support/skin-sheets'
import { cutOutFloor, trimWall } from './cut-out'
import { completeLayout, guessLayout } from './sheet-layout'
import { playerPlaces } from './sheet-players'

const TILE = 24

/** Gives a new colour to each pixel for which `colourAt` has one. */
function repaint(sheet, colourAt: (x: number, y: number) => number[] | false) {
  for (let pixel = 0; pixel < sheet.width * sheet.height; pixel++) {
    const colour = colourAt(pixel % sheet.width, Math.floor(pixel / sheet.width))
    if (colour) sheet.data.set(colour, 4 * pixel)
  }
  return sheet
}

/** `.` has the floor's colour, `,` nearly has, and `x` is far from it. */
function tileOf(rows: string[]) {
  const data = Uint8ClampedArray.from(
    [...rows.join('')].flatMap((pixel) => [{ '.': 200, ',': 192, x: 0 }[pixel], 0, 0, 255]),
  )
  return { width: rows[0].length, height: rows.length, data }
}

/** What is left of a tile, with a space for each pixel that has become transparent. */
function afterCutting(rows: string[], cut): string[] {
  const tile = tileOf(rows)
  cut(tile, tileOf(rows.map((row) => '.'.repeat(row.length))))
  return rows.map((row, y) => row.replace(/./g, (pixel, x) => (tile.data[4 * (y * row.length + x) + 3] ? pixel : ' ')))
}

describe('a skin sheet', () => {
  it.each([
    [4, 4, false],
    [4, 6, true],
    [4, 8, true],
    [6, 6, true],
    [7, 8, true],
    [8, 4, false],
  ])('of %i by %i tiles is recognised', (columns, rows, facing) => {
    expect(guessLayout(sheetPixels({ columns, rows }))).toMatchObject({ columns, facing })
  })

  it('has no layout if no grid fits it', () => {
    expect(guessLayout(sheetPixels({ columns: 1, rows: 1, tile: 101 }))).toBeUndefined()
  })

  it.each([
    [4, 8, 2],
    [4, 4, 3],
    [6, 6, 2],
    [7, 8, 4],
  ])('of %i by %i tiles is not misled by %i lines across each', (columns, rows, lines) => {
    const onLine = (at: number) => at % (TILE / lines) === 0
    const sheet = repaint(sheetPixels({ columns, rows }), (x, y) => (onLine(x) || onLine(y)) && [0, 0, 0, 255])
    expect(guessLayout(sheet)).toMatchObject({ columns, rows })
  })

  it('loses a wrong count that release 1.0 stored, but keeps any that is stored with its rows', () => {
    const [sheet, stored] = [sheetPixels({ rows: 8 }), { columns: 8, cutX: 40, cutY: 60, facing: false }]
    expect(completeLayout(sheet, stored)).toEqual({ columns: 4, rows: 8, cutX: 40, cutY: 60, facing: true })
    expect(completeLayout(sheet, { ...stored, columns: 4 })).toEqual({ ...stored, columns: 4, rows: 8 })
    expect(completeLayout(sheet, { ...stored, rows: 16 })).toEqual({ ...stored, rows: 16 })
  })
})

describe('the player', () => {
  const grid = { columns: 4, rows: 6 }
  const placesIn = (sheet) => playerPlaces(sheet, grid, true).map((places) => places.map(String).join(' '))

  it.each([
    ['floor', FLOOR],
    ['nothing', [0, 0, 0, 0]],
    ['white', [255, 255, 255, 255]],
    ['the player’s own colour', [70, 20, 120, 255]],
  ])('stands as usual where a facing tile holds only %s', (_, colour) => {
    const sheet = repaint(sheetPixels(grid), (x, y) => x >= TILE && y >= 4 * TILE && colour)
    expect(placesIn(sheet)).toEqual(['1,0 0,4 1,0 1,0', '1,1 0,5 1,1 1,1'])
  })

  it('is taken from another tile if its own is blank', () => {
    const sheet = repaint(sheetPixels(grid), (x, y) => x >= TILE && x < 2 * TILE && y >= TILE && FLOOR)
    expect(placesIn(sheet)).toEqual(['1,0 0,4 3,4 2,4', '1,0 0,5 3,5 2,5'])
  })
})

describe('cutting out', () => {
  const horizontal = (wall, floor) => trimWall(wall, floor, { across: true, down: false })

  it('takes the floor round a piece, but not floor colour inside it', () => {
    expect(afterCutting(['.....', '.xxx.', '.x.x.', '.xxx.', '.....'], cutOutFloor)).toEqual([
      '     ',
      ' xxx ',
      ' x.x ',
      ' xxx ',
      '     ',
    ])
  })

  it('takes the margin of a wall, but not mortar of the floor’s colour', () => {
    const bricks = ['.xxx.xxx', '........', '.x.xxx.x']
    expect(afterCutting(['........', ...bricks], horizontal)).toEqual(['        ', ...bricks])
  })

  it.each([[[',,.,,,,,', ',,,,.,,,', '.,,,,,,.']], [['........', '........', '........']]])(
    'leaves whole a wall that is like the floor (%#)',
    (wall) => {
      expect(afterCutting(wall, horizontal)).toEqual(wall)
    },
  )
})
