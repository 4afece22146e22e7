// Box reach, box paths and deadlock warnings, at each level's start and after random pushes.
import { BOX } from '@shared/games/sokoban/squares'
import { Random } from '../../src-main/games/lib/random'
import { boxPath, boxReach, movableBoxes } from '../../src-main/games/sokoban/board/box-paths'
import { findWarnings } from '../../src-main/games/sokoban/deadlocks/warnings'
import { obstaclesOf, positionOfRows, roomCells, type Position } from '../../src-main/games/sokoban/rules/position'
import { applyMoves } from '../../src-main/games/sokoban/rules/rules'
import { Walker } from '../../src-main/games/sokoban/rules/walker'
import { sampleLevels } from '../support/sample-packs'
import { report } from './report'

const POSITIONS = 12
/** The faster of two runs counts, so that one pause of the machine does not pass for the slowest level. */
const RUNS = 2

function measure(name: string, file: string, atMost: number): void {
  const slowest = { 'box reach': 0, 'box path': 0, warnings: 0 }
  function timed<Result>(what: keyof typeof slowest, work: () => Result): Result {
    const runs = Array.from({ length: RUNS }, () => {
      const start = performance.now()
      return { result: work(), time: performance.now() - start }
    })
    slowest[what] = Math.max(slowest[what], Math.min(...runs.map((run) => run.time)))
    return runs[0].result
  }
  const warn = (position: Position) => timed('warnings', () => findWarnings(position).deadlock)

  for (const { rows } of sampleLevels(file)) {
    const random = new Random(rows.join())
    let position = positionOfRows(rows)
    warn(position)
    for (let i = 0; i < POSITIONS; i++) {
      const walkable = new Walker(position, obstaclesOf(position)).reach(position.player)
      const box = random.pick(movableBoxes(position, walkable)) ?? roomCells(position, BOX)[0]
      const reach = timed('box reach', () => boxReach(position, box))
      const target = random.pick(roomCells(position).filter((cell) => reach[cell]))
      if (target === undefined) continue
      const path = timed('box path', () => boxPath(position, box, target, i % 2 ? 'moves' : 'pushes'))
      const next = applyMoves(position, path!)
      // A warning ends the search for others, so positions without one are the slow ones.
      if (!warn(next)) position = next
    }
  }
  for (const [what, value] of Object.entries(slowest))
    report({ name: `${what}, slowest on ${name}`, value, unit: 'ms', atMost })
}

measure('XSokoban', 'sokoban/xsokoban.xsb', 16)
measure('the 200x200 level', 'packs/aeternus.xsb', 200)
