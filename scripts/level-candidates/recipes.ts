import type { Range, Recipe } from '../../src-main/games/sokoban/generator/recipe'

/** A pack's candidates take each tier in turn, and then each variant. */
export interface PackRecipe {
  base: Partial<Recipe>
  /** From the gentlest. */
  tiers: Partial<Recipe>[]
  variants: Partial<Recipe>[]
  candidates: number
}

const PLAIN: Recipe = {
  boxes: 3,
  floor: [24, 36],
  pushes: [10, 30],
  parks: 2,
  symmetry: 'none',
  goals: 'touching',
  opening: 'outside',
  rooms: 0,
  doors: 0,
  loops: 0,
  work: 1_000_000,
}

export function recipeOf({ base, tiers, variants }: PackRecipe, seed: number): Recipe {
  const variant = variants[Math.floor(seed / tiers.length) % variants.length]
  return { ...PLAIN, ...base, ...tiers[seed % tiers.length], ...variant }
}

/** A draft may fall short of a large floor, which is then made up. */
export function finalRecipeOf(pack: PackRecipe, seed: number): Recipe {
  const recipe = recipeOf(pack, seed)
  return recipe.floor === LARGE ? { ...recipe, floor: FIRMLY_LARGE, isFloorFirm: true } : recipe
}

/** `work` is in millions. */
function tier(boxes: number, parks: number, pushes: Range, work: number, floor?: Range): Partial<Recipe> {
  return { boxes, parks, pushes, work: work * 1e6, ...(floor && { floor }) }
}

const goals = (...figures: Recipe['goals'][]): Partial<Recipe>[] => figures.map((figure) => ({ goals: figure }))
const symmetries = (...kinds: Recipe['symmetry'][]): Partial<Recipe>[] =>
  kinds.flatMap((symmetry) => goals('touching', 'pattern').map((variant) => ({ ...variant, symmetry })))

/** Small levels need these to differ. */
const outlines = (floor: number): Partial<Recipe>[] =>
  [7, 9, 11].flatMap((corners) =>
    [2, 3, 4, 5, 6].map((partitions) => ({ corners, partitions, floor: [floor + partitions, floor + 16] as const })),
  )

const LARGE: Range = [47, 64]
const FIRMLY_LARGE: Range = [45, 64]

export const RECIPES = {
  'in-a-row': {
    base: { goals: 'line', rooms: 2 },
    tiers: [tier(2, 1, [5, 9], 0.15), tier(3, 0, [7, 12], 0.2), tier(3, 1, [9, 14], 0.3), tier(4, 2, [12, 20], 0.8)],
    variants: outlines(20),
    candidates: 120,
  },
  'next-door': {
    base: { opening: 'outside', rooms: 2, doors: 2 },
    tiers: [tier(2, 1, [6, 11], 0.25), tier(2, 2, [9, 15], 0.3), tier(3, 2, [10, 18], 0.6), tier(3, 4, [14, 22], 0.7)],
    variants: outlines(25),
    candidates: 120,
  },
  'looking-glass': {
    base: { opening: 'symmetric', floor: [22, 40] },
    tiers: [tier(3, 1, [6, 14], 0.8), tier(4, 2, [10, 20], 1.2), tier(3, 4, [10, 22], 1), tier(5, 4, [14, 28], 2.5)],
    variants: [8, 10, 12].flatMap((corners) =>
      [1, 3, 5].flatMap((partitions) => symmetries('mirror').map((variant) => ({ ...variant, corners, partitions }))),
    ),
    candidates: 56,
  },
  'almost-home': {
    base: { opening: 'nearly-solved', floor: [20, 36] },
    tiers: [tier(3, 1, [6, 12], 0.6), tier(4, 2, [9, 16], 1), tier(5, 3, [12, 22], 2), tier(6, 4, [14, 26], 4)],
    variants: [...goals('line', 'block', 'pattern'), ...symmetries('mirror')],
    candidates: 56,
  },
  'long-way-round': {
    base: { opening: 'off-goals', floor: LARGE, isFloorFirm: true, rooms: 3, doors: 1, loops: 1, partitions: 8 },
    tiers: [tier(2, 2, [16, 30], 0.8), tier(2, 4, [22, 40], 1), tier(3, 5, [24, 42], 1.8)],
    variants: [{}, { loops: 2 }, { rooms: 4, doors: 2 }],
    candidates: 54,
  },
  'room-to-room': {
    base: { floor: LARGE, isFloorFirm: true, rooms: 3, doors: 2, partitions: 7, mostLoops: 1 },
    tiers: [tier(3, 2, [16, 30], 2), tier(3, 4, [20, 38], 2.5), tier(4, 5, [26, 46], 5)],
    variants: [{}, { rooms: 4 }, { opening: 'off-goals', rooms: 4 }, { mostLoops: 2, goals: 'line' }],
    candidates: 48,
  },
  courtyards: {
    base: { opening: 'symmetric', floor: LARGE, isFloorFirm: true, rooms: 2, partitions: 4 },
    tiers: [tier(4, 2, [14, 30], 2.5), tier(4, 5, [20, 40], 3)],
    variants: symmetries('half-turn', 'mirror', 'diagonal'),
    candidates: 48,
  },
  'tight-fit': {
    base: { goals: 'block', rooms: 2 },
    tiers: [tier(4, 3, [18, 32], 3, [30, 44]), tier(4, 6, [26, 44], 4, [34, 50]), tier(6, 3, [30, 54], 12, LARGE)],
    variants: [{}, { doors: 1 }],
    candidates: 42,
  },
  'turn-about': {
    base: { opening: 'symmetric', floor: [36, 56] },
    tiers: [tier(6, 3, [14, 30], 5), tier(6, 6, [20, 40], 6), tier(6, 6, [24, 50], 8, LARGE)],
    variants: symmetries('half-turn'),
    candidates: 42,
  },
  'one-way': {
    base: { opening: 'off-goals', floor: LARGE, rooms: 2, doors: 2, loops: 2 },
    tiers: [tier(3, 7, [26, 46], 3), tier(4, 8, [32, 56], 6), tier(5, 9, [38, 66], 11)],
    variants: goals('line', 'touching'),
    candidates: 36,
  },
  'still-life': {
    base: { opening: 'nearly-solved', floor: [28, 50] },
    tiers: [tier(6, 6, [16, 34], 4), tier(7, 7, [20, 40], 6), tier(8, 8, [24, 48], 7)],
    variants: symmetries('mirror', 'half-turn', 'diagonal'),
    candidates: 42,
  },
  'long-shelf': {
    base: { goals: 'line', floor: LARGE, rooms: 2 },
    tiers: [tier(6, 4, [34, 60], 14), tier(6, 7, [44, 76], 16), tier(6, 10, [50, 90], 16)],
    variants: [{}, { loops: 1 }],
    candidates: 30,
  },
  kaleidoscope: {
    base: { opening: 'symmetric', floor: [40, 60] },
    tiers: [tier(6, 10, [30, 60], 7, LARGE), tier(7, 8, [24, 60], 8), tier(8, 8, [24, 64], 9, LARGE)],
    variants: symmetries('mirror', 'diagonal', 'half-turn', 'two-mirrors'),
    candidates: 72,
  },
  'last-one-in': {
    base: { floor: LARGE, rooms: 2 },
    tiers: [tier(6, 8, [44, 76], 16), tier(6, 12, [50, 90], 16)],
    variants: goals('block', 'touching'),
    candidates: 28,
  },
  'house-of-cards': {
    base: { opening: 'nearly-solved', floor: [32, 54] },
    tiers: [tier(6, 14, [34, 64], 7), tier(7, 16, [40, 76], 10), tier(8, 18, [44, 84], 13)],
    variants: goals('block', 'line', 'touching', 'pattern'),
    candidates: 42,
  },
  'grand-tour': {
    base: { opening: 'off-goals', floor: LARGE, rooms: 3, doors: 1 },
    tiers: [tier(6, 16, [54, 100], 16), tier(6, 20, [60, 110], 16), tier(5, 18, [60, 110], 12)],
    variants: goals('touching', 'two-groups'),
    candidates: 45,
  },
} satisfies Record<string, PackRecipe>

export type PackName = keyof typeof RECIPES
