import type { Grid } from '@shared/game'
import { DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, spriteKey, Sprites, UP, UP_LEFT, UP_RIGHT } from './sprites'

/**
 * A picture of the tiles at rest, from which each frame is cut. It is put together pixel by pixel, because one move
 * may change ten thousand tiles, and drawing them one at a time would take several frames.
 */
export class TileImage {
  readonly canvas: OffscreenCanvas
  private readonly image: ImageData
  private readonly pixels: Uint32Array
  private readonly sprites: Sprites
  private readonly shownKeys: Uint16Array

  constructor(
    private readonly board: Pick<Grid, 'width' | 'height'>,
    private readonly tile: number,
  ) {
    this.canvas = new OffscreenCanvas(board.width * tile, board.height * tile)
    this.image = new ImageData(this.canvas.width, this.canvas.height)
    this.pixels = new Uint32Array(this.image.data.buffer)
    this.sprites = new Sprites(tile)
    this.shownKeys = new Uint16Array(board.width * board.height)
  }

  /** All three are by cell. Tiles of one colour are linked unless they are moving by different `offsets`. */
  update(colours: Uint8Array, emphases: Uint8Array, offsets: Int16Array): void {
    const { width, height } = this.board
    const kinds = new Int32Array(colours.length)
    for (let cell = 0; cell < kinds.length; cell++) kinds[cell] = (offsets[cell] << 4) | colours[cell]
    let [firstRow, lastRow] = [height, -1]
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const key = colours[cell] && spriteKey(colours[cell], emphases[cell], linksOf(kinds, width, cell))
        if (key === this.shownKeys[cell]) continue
        this.shownKeys[cell] = key
        this.stamp(this.sprites.pixels(key), x, y)
        firstRow = Math.min(firstRow, y)
        lastRow = y
      }
    }
    if (lastRow < 0) return
    const { canvas, image, tile } = this
    canvas.getContext('2d')?.putImageData(image, 0, 0, 0, firstRow * tile, image.width, (lastRow - firstRow + 1) * tile)
  }

  private stamp(sprite: Uint32Array, x: number, y: number): void {
    const { pixels, tile } = this
    const stride = this.board.width * tile
    for (let row = 0, from = 0; row < tile; row++) {
      const start = (y * tile + row) * stride + x * tile
      for (let to = start; to < start + tile; to++) pixels[to] = sprite[from++]
    }
  }
}

function linksOf(kinds: Int32Array, width: number, cell: number): number {
  const kind = kinds[cell]
  const up = cell >= width && kinds[cell - width] === kind
  const down = cell + width < kinds.length && kinds[cell + width] === kind
  const left = cell % width > 0 && kinds[cell - 1] === kind
  const right = (cell + 1) % width > 0 && kinds[cell + 1] === kind
  return (
    (up ? UP : 0) |
    (right ? RIGHT : 0) |
    (down ? DOWN : 0) |
    (left ? LEFT : 0) |
    (up && right && kinds[cell - width + 1] === kind ? UP_RIGHT : 0) |
    (down && right && kinds[cell + width + 1] === kind ? DOWN_RIGHT : 0) |
    (down && left && kinds[cell + width - 1] === kind ? DOWN_LEFT : 0) |
    (up && left && kinds[cell - width - 1] === kind ? UP_LEFT : 0)
  )
}
