import type { Step } from '../heuristics/plan'
import type { SearchSpace } from '../search-space'

/** A pull that leaves its box on the board. Boxes are numbered by the goals on which they began. */
interface Parking {
  box: number
  to: number
  /** A square that the player could reach afterwards. */
  player: number
}

interface Route {
  player: number
  parkings: Parking[]
  /** Where each box vanishes, if it does. */
  exits: Map<number, number>
}

/** Removing needless parkings takes time that grows with the square of their number. */
const MOST_PARKINGS_TO_REDUCE = 40

/** Turns the pulls that led to `node` into steps for a forward search, with needless parking left out. */
export function packingOrder(space: SearchSpace, node: number): Step[] | undefined {
  const route = routeTo(space, node)
  let steps = replay(space, route)
  for (let i = route.parkings.length - 1; i >= 0 && route.parkings.length <= MOST_PARKINGS_TO_REDUCE; i--) {
    const { box } = route.parkings[i]
    const movesAgain = route.exits.has(box) || route.parkings.slice(i + 1).some((later) => later.box === box)
    const parkings = route.parkings.filter((_, index) => index !== i)
    const shorter = movesAgain && replay(space, { ...route, parkings })
    if (!shorter) continue
    steps = shorter
    route.parkings = parkings
  }
  return steps
}

function routeTo({ table, board, direction }: SearchSpace, node: number): Route {
  const [root, ...line] = table.lineTo(node)
  const squares = [...direction.sources]
  const route: Route = { player: table.player(root), parkings: [], exits: new Map() }
  for (const step of line) {
    const box = squares.indexOf(table.from(step))
    const to = table.to(step)
    table.load(step, board)
    const vanishes = board.count < squares.length - route.exits.size
    squares[box] = vanishes ? 0 : to
    if (vanishes) route.exits.set(box, to)
    else route.parkings.push({ box, to, player: table.player(step) })
  }
  return route
}

/** Removes every box that can leave, in rounds, and parks one only when none can. Fails if a pull does. */
function replay(space: SearchSpace, route: Route): Step[] | undefined {
  const { board } = space
  const squares = new Map(space.direction.sources.entries())
  const exits = new Map(route.exits)
  const steps: Step[] = []
  board.load(board.level.setOf(squares.values()))
  board.explore(route.player)
  const removeLeavingBoxes = (): void => {
    for (;;) {
      const leaving = [...exits.keys()].filter(
        (box) => sidesAfter(space, squares.get(box)!, exits.get(box)!).length > 0,
      )
      if (leaving.length === 0) return
      const wanted = leaving.map((box) => squares.get(box)!)
      for (const box of leaving) {
        board.lift(squares.get(box)!)
        squares.delete(box)
        exits.delete(box)
      }
      board.explore(board.player)
      steps.push({ kept: [...squares.values()], wanted })
    }
  }
  removeLeavingBoxes()
  for (const { box, to, player } of route.parkings) {
    const from = squares.get(box)
    if (from === undefined) continue
    const sides = sidesAfter(space, from, to)
    if (sides.length === 0) return undefined
    board.move(from, to)
    squares.set(box, to)
    for (const side of sides) {
      board.explore(to + board.level.steps[side])
      if (board.reaches(player)) break
    }
    steps.push({ kept: [...squares.values()], wanted: [] })
    removeLeavingBoxes()
  }
  if (squares.size > 0) steps.push({ kept: [], wanted: [...squares.values()] })
  return exits.size === 0 ? steps.reverse() : undefined
}

/** The sides on which the player can end, having taken a box from one square to another. */
function sidesAfter({ moves }: SearchSpace, from: number, to: number): number[] {
  const sides: number[] = []
  moves.generateFor(from)
  for (let move = 0; move < moves.count; move++) if (moves.to[move] === to) sides.push(moves.side[move])
  return sides
}
