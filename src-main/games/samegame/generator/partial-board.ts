import type { Grid, Move } from '@shared/game'
import type { Random } from '../../lib/random'
import type { BoardParams } from '../params'

/** A tile is named by the cell on which it starts. */
type Tile = number

interface Candidate {
  colour: number
  tiles: Tile[]
  /** Higher is better. */
  merit: number
}

/** Regions compared for each move; the search goes on to `MAX_TRIES` while it has found none. */
const CANDIDATES_COMPARED = 4
const MAX_TRIES = 40

/**
 * A game played forwards on tiles that have no colour yet. A region gets its colour as it is removed, and that colour
 * is then forbidden to the tiles around it, which would otherwise have gone with it.
 */
export class PartialBoard {
  private constructor(
    private readonly params: BoardParams,
    /** The tiles still on the board, each column from the bottom up. */
    private columns: Tile[][],
    private readonly columnOf: Uint8Array,
    private readonly rowOf: Uint8Array,
    /** By tile, a bit for each colour that it may still take. */
    private readonly allowed: Uint16Array,
    /** By colour, how many tiles have it. */
    private readonly used: number[],
    readonly grid: Grid,
    readonly solution: Move[],
    public tilesLeft: number,
    /** Neighbours on the starting board that have been given the same colour. */
    private alikePairs = 0,
  ) {}

  static blank(params: BoardParams): PartialBoard {
    const { width, height, colours } = params
    const area = width * height
    return new PartialBoard(
      params,
      Array.from({ length: width }, (_, x) => Array.from({ length: height }, (_, row) => area - (row + 1) * width + x)),
      Uint8Array.from({ length: area }, (_, tile) => tile % width),
      Uint8Array.from({ length: area }, (_, tile) => height - 1 - Math.floor(tile / width)),
      new Uint16Array(area).fill(2 ** (colours + 1) - 2),
      new Array<number>(colours + 1).fill(0),
      { width, height, cells: new Uint8Array(area) },
      [],
      area,
    )
  }

  copy(): PartialBoard {
    return new PartialBoard(
      this.params,
      this.columns.map((column) => column.slice()),
      this.columnOf.slice(),
      this.rowOf.slice(),
      this.allowed.slice(),
      this.used.slice(),
      { ...this.grid, cells: this.grid.cells.slice() },
      this.solution.slice(),
      this.tilesLeft,
      this.alikePairs,
    )
  }

  /** Colours and removes one more region; false if none was found. */
  advance(random: Random): boolean {
    let best: Candidate | undefined
    for (let tries = 0, compared = 0; tries < MAX_TRIES && compared < CANDIDATES_COMPARED; tries++) {
      const candidate = this.candidateAt(this.randomTile(random), random)
      if (!candidate) continue
      compared++
      if (!best || candidate.merit > best.merit) best = candidate
    }
    if (best) this.remove(best)
    return best !== undefined
  }

  /** Favours tall columns, so that the board does not end as a few tall columns. */
  private randomTile(random: Random): Tile {
    const [one, other] = [random.pick(this.columns), random.pick(this.columns)]
    return random.pick(one.length > other.length ? one : other)
  }

  private candidateAt(seed: Tile, random: Random): Candidate | undefined {
    const partners = this.neighbours(seed).filter((tile) => this.allowed[tile] & this.allowed[seed])
    if (partners.length === 0) return undefined
    const [partner, third] = [random.pick(partners), random.pick(partners)]
    const colour = this.chooseColour(this.allowed[seed] & this.allowed[partner], random)
    const bit = 1 << colour
    const region = new Set([seed, partner])
    if (this.allowed[third] & bit && random.below(3) === 0) region.add(third)
    for (const member of region) {
      for (const tile of this.neighbours(member)) if (this.allowed[tile] === bit) region.add(tile)
    }
    const left = this.tilesLeft - region.size
    const stillUnused = this.unusedColours().filter((unused) => unused !== colour).length
    if (left === 1 || left < 2 * stillUnused) return undefined
    const tiles = [...region]
    return { colour, tiles, merit: this.merit(tiles) }
  }

  /** Prefers the less used colours, and takes only unused ones when tiles are running out. */
  private chooseColour(allowed: number, random: Random): number {
    const unused = this.unusedColours()
    if (unused.length > 0 && this.tilesLeft <= 4 * unused.length) return random.pick(unused)
    const choices = this.coloursIn(allowed)
    const [one, other] = [random.pick(choices), random.pick(choices)]
    return this.used[one] < this.used[other] ? one : other
  }

  /** Good regions use up tiles that have little choice left, and keep alike neighbours as common as in a random board. */
  private merit(region: Tile[]): number {
    const { width, height, colours } = this.params
    const neighbourPairsPerTile = 2 - 1 / width - 1 / height
    const expected = ((width * height - this.tilesLeft) * neighbourPairsPerTile) / colours
    const urgency = region.reduce((sum, tile) => sum + colours / this.coloursIn(this.allowed[tile]).length, 0)
    return (urgency + Math.sign(expected - this.alikePairs) * this.pairsOnStartingBoard(region)) / region.length
  }

  private pairsOnStartingBoard(region: Tile[]): number {
    const { width } = this.params
    const besideNext = region.filter((tile) => (tile + 1) % width > 0 && region.includes(tile + 1))
    return besideNext.length + region.filter((tile) => region.includes(tile + width)).length
  }

  private remove({ colour, tiles }: Candidate): void {
    this.solution.push(`${this.columnOf[tiles[0]]},${this.params.height - 1 - this.rowOf[tiles[0]]}`)
    this.used[colour] += tiles.length
    this.tilesLeft -= tiles.length
    this.alikePairs += this.pairsOnStartingBoard(tiles)
    for (const member of tiles) {
      this.grid.cells[member] = colour
      for (const tile of this.neighbours(member)) this.allowed[tile] &= ~(1 << colour)
    }
    for (const x of new Set(tiles.map((tile) => this.columnOf[tile]))) {
      this.columns[x] = this.columns[x].filter((tile) => this.grid.cells[tile] === 0)
      this.columns[x].forEach((tile, row) => (this.rowOf[tile] = row))
    }
    if (this.columns.every((column) => column.length > 0)) return
    this.columns = this.columns.filter((column) => column.length > 0)
    this.columns.forEach((column, x) => column.forEach((tile) => (this.columnOf[tile] = x)))
  }

  private neighbours(tile: Tile): Tile[] {
    const { columns } = this
    const [x, row] = [this.columnOf[tile], this.rowOf[tile]]
    const found: Tile[] = []
    if (row > 0) found.push(columns[x][row - 1])
    if (row + 1 < columns[x].length) found.push(columns[x][row + 1])
    if (x > 0 && row < columns[x - 1].length) found.push(columns[x - 1][row])
    if (x + 1 < columns.length && row < columns[x + 1].length) found.push(columns[x + 1][row])
    return found
  }

  private coloursIn(bits: number): number[] {
    return this.coloursWhere((colour) => (bits & (1 << colour)) !== 0)
  }

  private unusedColours(): number[] {
    return this.coloursWhere((colour) => this.used[colour] === 0)
  }

  private coloursWhere(test: (colour: number) => boolean): number[] {
    const colours: number[] = []
    for (let colour = 1; colour <= this.params.colours; colour++) if (test(colour)) colours.push(colour)
    return colours
  }
}
