import { NO_NODE } from '../../position-table'
import type { SearchSpace } from '../search-space'
import { TRAIT_COUNT, TRAIT_OFFSETS, TRAITS, type Traits } from './traits'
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
    const { table, moves, direction } = this.space
    const { values } = traits
    const parent = table.parent(node)
    if (parent === NO_NODE) traits.describe(0, 0, 0)
    else traits.describe(table.from(node), table.to(node), table.player(parent))
    let best = -(2 ** 29)
    for (let move = 0; move < moves.count; move++) {
      let score = 0
      for (let trait = 0; trait < TRAIT_COUNT; trait++) {
        score += weights[TRAIT_OFFSETS[trait] + values[move * TRAIT_COUNT + trait]]
      }
      penalties[move] = score
      if (score > best) best = score
    }
    for (let move = 0; move < moves.count; move++) penalties[move] = best - penalties[move]
    direction.level.meter.spend(3 * moves.count)
  }
}
