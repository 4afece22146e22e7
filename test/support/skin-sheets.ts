// Sheets in the common skin format, made of flat colours so that a test can tell which tile went where.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './scratch'

export const FLOOR = [200, 200, 190, 255]

export function colourOfTile(column: number, row: number): number[] {
  // The rows of the player facing each way are shades of the player's own colour.
  if (row >= 4) return [70 + 4 * column, 20 + row, 120, 255]
  return [20 + 50 * column, 20 + 60 * row, 120, 255]
}

/** Opaque, with the floor painted round each piece, as old sheets have it. */
export function sheetPixels({ columns = 4, rows = 4, tile = 24 } = {}) {
  const [width, height] = [columns * tile, rows * tile]
  const data = new Uint8ClampedArray(4 * width * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [column, row] = [Math.floor(x / tile), Math.floor(y / tile)]
      const isMiddle = [x, y].every((at) => Math.abs((at % tile) + 0.5 - tile / 2) < tile / 4)
      const isWall = row === 2 || row === 3
      const isPiece = isMiddle && column < 4 && column + row > 0
      data.set(isWall || isPiece ? colourOfTile(column % 4, row) : FLOOR, 4 * (y * width + x))
    }
  }
  return { width, height, data }
}

/** A 24-bit BMP. */
export function bmpOf({ width, height, data }: ReturnType<typeof sheetPixels>): Buffer {
  const rowBytes = Math.ceil((3 * width) / 4) * 4
  const bmp = Buffer.alloc(54 + rowBytes * height)
  bmp.write('BM')
  for (const [at, value] of [
    [2, bmp.length],
    [10, 54],
    [14, 40],
    [18, width],
    [22, height],
    [26, 1],
    [28, 24],
  ])
    bmp.writeUInt32LE(value, at)
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = 54 + (height - 1 - Math.floor(pixel / width)) * rowBytes + 3 * (pixel % width)
    bmp.set([data[4 * pixel + 2], data[4 * pixel + 1], data[4 * pixel]], at)
  }
  return bmp
}

/** The start of a PNG that claims this size, and nothing more. */
export function pngHeader(width: number, height: number): Buffer {
  const png = Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), Buffer.alloc(17)])
  png.writeUInt32BE(width, 16)
  png.writeUInt32BE(height, 20)
  return png
}

/** Describes `sheetPixels({ rows: 6 })`, saved as Flat.bmp, with its box and its player changed over. */
export const SKIN_INI = [
  '# A skin',
  'name\t= Changed over',
  'website\t=',
  'combined_file = Flat.bmp',
  ...['up', 'down', 'left', 'right'].flatMap((facing) => [`mover_${facing} = 2, 0`, `mover_${facing}_store = 2, 1`]),
  ...['object = 1, 0', 'object_store = 1, 1', 'ground = 0, 0', 'store = 0, 1'],
  ...['wall_u_d_l_r = 0, 2', 'wall_l_r = 1, 2', 'wall_u_d = 0, 3', 'wall = 1, 3', 'wall_top = 2, 2', 'wall_u_l = 3, 3'],
  ...['object_animation1 = 0, 4', 'object_animation2 = 3, 5', 'mover_animation1 = 1, 4'],
  ...['borderSize = 6', 'real_width = 24', 'real_height = 24', 'topBorder = 3', 'leftBorder = 2'],
].join('\r\n')

/** A folder that holds these files. Gives the path of the first. */
export function skinFolder(files: Record<string, string | Buffer>): string {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  return join(folder, Object.keys(files)[0])
}
