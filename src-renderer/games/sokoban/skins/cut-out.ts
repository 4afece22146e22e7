import { difference, SAME_COLOUR, type Pixels } from './sheet-pixels'

/** Floor that is painted round a wall is a copy of the floor's tile. A wall that is merely like it differs by more. */
const COPIED_COLOUR = 3
/** A margin of floor covers between these shares of a wall's tile. Less is noise; more is a wall that looks like floor. */
const [LEAST_MARGIN, MOST_MARGIN] = [0.02, 0.75]
/** A wall that ends within this share of a tile from a joined edge is extended to it, since the gap is drawn mortar. */
const JOINT = 1 / 8

/**
 * Makes transparent whatever floor is painted round a piece, so that it can slide. Only floor connected to the tile's
 * edge goes, so a piece keeps any spot that merely has the floor's colour.
 */
export function cutOutFloor(piece: Pixels, floor: Pixels): void {
  const { width, height, data } = piece
  const open: number[] = []
  for (let x = 0; x < width; x++) open.push(x, (height - 1) * width + x)
  for (let y = 0; y < height; y++) open.push(y * width, (y + 1) * width - 1)
  for (let pixel = open.pop(); pixel !== undefined; pixel = open.pop()) {
    if (data[4 * pixel + 3] === 0 || difference(piece, pixel, floor) > SAME_COLOUR) continue
    data[4 * pixel + 3] = 0
    if (pixel % width > 0) open.push(pixel - 1)
    if (pixel % width < width - 1) open.push(pixel + 1)
    if (pixel >= width) open.push(pixel - width)
    if (pixel < (height - 1) * width) open.push(pixel + width)
  }
}

/**
 * Makes transparent the margin of floor round a wall. Nothing is drawn under a wall, so a pixel stays if the wall lies on
 * both sides of it in its row or its column. `joins` says which ways the wall runs on into its neighbours.
 */
export function trimWall(wall: Pixels, floor: Pixels, joins: { across: boolean; down: boolean }): void {
  const { width, height, data } = wall
  const isWall = (x: number, y: number): boolean =>
    data[4 * (y * width + x) + 3] > 0 && difference(wall, y * width + x, floor) > COPIED_COLOUR
  const rows = spans(height, width, joins.across, (y, x) => isWall(x, y))
  const columns = spans(width, height, joins.down, isWall)
  const margin: number[] = []
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!holds(rows[y], x) && !holds(columns[x], y)) margin.push(y * width + x)
  }
  const share = margin.length / (width * height)
  if (share >= LEAST_MARGIN && share <= MOST_MARGIN) for (const pixel of margin) data[4 * pixel + 3] = 0
}

type Span = [first: number, last: number] | undefined

function holds(span: Span, at: number): boolean {
  return span !== undefined && at >= span[0] && at <= span[1]
}

/** Where the wall begins and ends along each line. A line of mortar within the wall has the span of the line before. */
function spans(lines: number, length: number, joined: boolean, isWall: (line: number, at: number) => boolean): Span[] {
  const reach = joined ? JOINT * length : 0
  const found = Array.from({ length: lines }, (_, line): Span => {
    const pixels = Array.from({ length }, (_, at) => isWall(line, at))
    const [first, last] = [pixels.indexOf(true), pixels.lastIndexOf(true)]
    return first < 0 ? undefined : [first <= reach ? 0 : first, last >= length - 1 - reach ? length - 1 : last]
  })
  const lastLine = found.findLastIndex(Boolean)
  for (let line = 1; line < lastLine; line++) found[line] ??= found[line - 1]
  return found
}
