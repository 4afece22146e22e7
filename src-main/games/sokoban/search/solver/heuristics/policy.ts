import { BOX } from '../../../board/board'
import { NO_NODE } from '../../position-table'
import type { SearchSpace } from '../search-space'
import { BOX_TRAIT_COUNT, HISTORY_LENGTH, TRAIT_COUNT, TRAIT_OFFSETS, TRAITS, type Traits } from './traits'
import { WEIGHTS } from './weights'

/** For pushing along a packing order, and for heading straight for a position in each direction. */
export const POLICY_NAMES = ['plan', 'forward', 'backward'] as const
export type PolicyName = (typeof POLICY_NAMES)[number]

/** One nat: a difference of this much in score makes one move e times as likely as another. */
export const NAT = 16

/** Guesses which moves a solution would make, by adding up a learned weight for each trait of a move. */
export class Policy {
  /** For each listed move, how far its score is below the best. */
  readonly penalties: Int32Array
  private readonly weights: Int32Array

  constructor(
    private readonly space: SearchSpace,
    private readonly traits: Traits,
    name: PolicyName,
  ) {
    this.penalties = space.moves.column()
    this.weights = Int32Array.from(TRAITS.flatMap((trait) => WEIGHTS[name][trait]))
  }

  /** `node` is the position on the board, with its moves listed and assessed. */
  scoreMoves(node: number): void {
    const { penalties, weights, traits } = this
    const { moves, direction } = this.space
    const { values } = traits
    this.recallHistory(node)
    traits.describe()
    let best = -(2 ** 29)
    for (let move = 0, ofBox = 0; move < moves.count; move++) {
      const at = move * TRAIT_COUNT
      if (move === 0 || moves.from[move] !== moves.from[move - 1]) {
        ofBox = 0
        for (let trait = 0; trait < BOX_TRAIT_COUNT; trait++)
          ofBox += weights[TRAIT_OFFSETS[trait] + values[at + trait]]
      }
      let score = ofBox
      for (let trait = BOX_TRAIT_COUNT; trait < TRAIT_COUNT; trait++) {
        score += weights[TRAIT_OFFSETS[trait] + values[at + trait]]
      }
      penalties[move] = score
      if (score > best) best = score
    }
    for (let move = 0; move < moves.count; move++) penalties[move] = best - penalties[move]
    direction.level.meter.spend(3 * moves.count)
  }

  private recallHistory(node: number): void {
    const { history } = this.traits
    const { table, board } = this.space
    history.from.fill(0)
    history.to.fill(0)
    // In an easier puzzle the box may have vanished.
    if (table.parent(node) === NO_NODE || board.cells[table.to(node)] !== BOX) return
    history.player = table.player(table.parent(node))
    for (let age = 0, step = node; age < HISTORY_LENGTH && table.parent(step) !== NO_NODE; age++) {
      history.from[age] = table.from(step)
      history.to[age] = table.to(step)
      step = table.parent(step)
    }
  }
}
