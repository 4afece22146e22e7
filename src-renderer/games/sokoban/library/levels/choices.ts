import type { LevelFilter, Range } from '@shared/games/sokoban/library-search'

type Options<Value> = Record<string, { label: string; value?: Value }>

const MANY = 1_000_000

export const PROGRESS = {
  any: { label: 'Solved or not', value: undefined },
  unsolved: { label: 'Unsolved', value: false },
  solved: { label: 'Solved', value: true },
} satisfies Options<boolean>

/** By the board's longer side. */
export const SIZES = {
  any: { label: 'Any size', value: undefined },
  small: { label: 'Up to 10 across', value: [1, 10] },
  medium: { label: '11 to 20 across', value: [11, 20] },
  large: { label: '21 to 50 across', value: [21, 50] },
  huge: { label: 'Over 50 across', value: [51, MANY] },
} satisfies Options<Range>

export const BOXES = {
  any: { label: 'Any boxes', value: undefined },
  few: { label: '1 to 3 boxes', value: [1, 3] },
  some: { label: '4 to 6 boxes', value: [4, 6] },
  several: { label: '7 to 12 boxes', value: [7, 12] },
  many: { label: '13 to 30 boxes', value: [13, 30] },
  most: { label: 'Over 30 boxes', value: [31, MANY] },
} satisfies Options<Range>

/** What the search field and filters are set to. */
export interface Choices {
  text: string
  progress: keyof typeof PROGRESS
  size: keyof typeof SIZES
  boxes: keyof typeof BOXES
  duplicates: boolean
}

export const NO_CHOICES: Choices = { text: '', progress: 'any', size: 'any', boxes: 'any', duplicates: false }

export function isNarrowed({ text, progress, size, boxes, duplicates }: Choices): boolean {
  return text.trim() !== '' || duplicates || [progress, size, boxes].some((choice) => choice !== 'any')
}

export function filterOf(pack: string, { text, progress, size, boxes, duplicates }: Choices): LevelFilter {
  return {
    pack: pack || undefined,
    text,
    solved: PROGRESS[progress].value,
    size: SIZES[size].value,
    boxes: BOXES[boxes].value,
    duplicates,
  }
}
