import { toMoveArray } from '@shared/moves'
import type { Step } from '@shared/play'
import type { Game } from './contract'

/** A few milliseconds' work in the slowest game. */
const MOVES_PER_YIELD = 256

export interface ReplayProgress<State> {
  state: State
  /** The number of the step that ends in `state`; absent part-way through a step. */
  finishedStep?: number
}

/**
 * Replays the steps of a history's tree that `includes` accepts, and that follow from such steps. It goes depth first,
 * so each move is made once and few states are held. It yields often, so that the caller can pause. An illegal move throws.
 */
export function* replaySteps<State>(
  game: Game<State>,
  start: State,
  steps: readonly Step[],
  includes: (number: number) => boolean = () => true,
): Generator<ReplayProgress<State>> {
  const childrenOf = indexChildren(steps, includes)
  const open = childrenOf(0).map((number) => ({ number, state: start }))
  for (let next; (next = open.pop());) {
    const { ply, moves } = steps[next.number - 1]
    let { state } = next
    let made = 0
    for (const child of [...childrenOf(next.number), undefined]) {
      const until = child ? steps[child - 1].ply - ply : moves.length
      while (made < until) {
        const end = Math.min(until, made + MOVES_PER_YIELD)
        state = game.apply(state, toMoveArray(moves.slice(made, end)))
        made = end
        yield { state, finishedStep: made === moves.length ? next.number : undefined }
      }
      if (child) open.push({ number: child, state })
    }
  }
}

/** Gives a step's children in the order in which they leave it. Linked lists, because an array for each step is slow to build. */
function indexChildren(steps: readonly Step[], includes: (number: number) => boolean): (parent: number) => number[] {
  const lastChild = new Int32Array(steps.length + 1)
  const previousSibling = new Int32Array(steps.length + 1)
  for (let number = 1; number <= steps.length; number++) {
    if (!includes(number)) continue
    const { parent } = steps[number - 1]
    previousSibling[number] = lastChild[parent]
    lastChild[parent] = number
  }
  return (parent) => {
    const children: number[] = []
    for (let child = lastChild[parent]; child; child = previousSibling[child]) children.push(child)
    return children.sort((a, b) => steps[a - 1].ply - steps[b - 1].ply)
  }
}
