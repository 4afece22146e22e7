import { rowsOfGrid } from '@shared/games/sokoban/board'
import { BOX, GOAL, offsets, PLAYER, WALL } from '@shared/games/sokoban/squares'
import { Random } from '../../src-main/games/lib/random'
import { positionOfRows, roomCells } from '../../src-main/games/sokoban/rules/position'
import { randomLevels } from './random-levels'

/** Small levels that can be won: each is a random room's solved position, pulled apart at random. */
export function solubleLevels(options?: Parameters<typeof randomLevels>[0]) {
  return randomLevels(options)
    .map(({ rows, position }) => {
      const random = new Random(rows.join())
      const cells = position.cells.map((flags) => (flags & ~(BOX | PLAYER)) | (flags & GOAL ? BOX : 0))
      let player = random.pick(roomCells(position).filter((cell) => !(cells[cell] & BOX)))
      for (let turn = 0; turn < 200; turn++) {
        const step = random.pick(offsets(position.width))
        if (cells[player + step] & (WALL | BOX)) continue
        if (cells[player - step] & BOX && random.below(3) > 0) {
          cells[player - step] ^= BOX
          cells[player] ^= BOX
        }
        player += step
      }
      cells[player] |= PLAYER
      return rowsOfGrid({ ...position, cells })
    })
    .filter((rows) => positionOfRows(rows).loose > 0)
}

/** Six boxes that need their order thought about: too many for brute force, and quick for the engines. */
export const STOREROOM = [
  '###########',
  '#    #    #',
  '# $  $  $ #',
  '#  # ## # #',
  '# $  @  $ #',
  '### #$# ###',
  '#..     ..#',
  '#  .   .  #',
  '#         #',
  '###########',
]

/** An open hall with a solution that goes back to the wall for each box. Its fewest moves are far beyond any proof. */
export const OPEN_HALL = {
  rows: ['#'.repeat(14), '#@           #', ...Array(16).fill('#  $     .   #'), '#            #', '#'.repeat(14)],
  lurd: 'drRRRRRRlllllll'.repeat(16).replace(/l+$/, ''),
}
