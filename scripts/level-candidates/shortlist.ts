import type { Design } from '../../src-main/games/sokoban/generator/hill-climb'
import { draftCost, finalistOf } from './designs'
import { RECIPES, type PackName } from './recipes'

/** The share of each tier's drafts that go on to be finalists. */
const FINALIST_SHARE = 0.5

export interface Finalist {
  seed: number
  design: Design
}

/** The best drafts of each tier, improved, with the best of a tier first. */
export function shortlist(pack: PackName): Finalist[] {
  const { tiers, candidates } = RECIPES[pack]
  const seeds = Array.from({ length: candidates }, (_, seed) => seed)
  return tiers.flatMap((_, tier) =>
    seeds
      .filter((seed) => seed % tiers.length === tier)
      .map((seed) => ({ seed, cost: draftCost(pack, seed) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((one, other) => one.cost - other.cost)
      .slice(0, Math.ceil((FINALIST_SHARE * candidates) / tiers.length))
      .map(({ seed }) => ({ seed, design: finalistOf(pack, seed) }))
      .sort((one, other) => one.design.cost - other.design.cost),
  )
}
