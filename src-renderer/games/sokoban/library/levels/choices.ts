import type { LevelFilter, Range } from '@shared/games/sokoban/library-search'
import { msg, type Message } from '@shared/messages'

type Options<Value> = Record<string, { label: Message; value?: Value }>

const MANY = 1_000_000

export const PROGRESS = {
  any: { label: msg('library.anyProgress'), value: undefined },
  unsolved: { label: msg('library.unsolved'), value: { solved: false } },
  solved: { label: msg('library.solved'), value: { solved: true } },
  improvable: { label: msg('par.filter.improvable'), value: { par: 'improvable' } },
  aboveMoves: { label: msg('par.filter.moves'), value: { par: 'moves' } },
  abovePushes: { label: msg('par.filter.pushes'), value: { par: 'pushes' } },
  gold: { label: msg('par.filter.gold'), value: { par: 'gold' } },
} satisfies Options<LevelFilter>

/** By the board's longer side. */
export const SIZES = {
  any: { label: msg('library.anySize'), value: undefined },
  small: { label: msg('library.sizeUpTo', { most: 10 }), value: [1, 10] },
  medium: { label: msg('library.sizeBetween', { least: 11, most: 20 }), value: [11, 20] },
  large: { label: msg('library.sizeBetween', { least: 21, most: 50 }), value: [21, 50] },
  huge: { label: msg('library.sizeOver', { size: 50 }), value: [51, MANY] },
} satisfies Options<Range>

export const BOXES = {
  any: { label: msg('library.anyBoxes'), value: undefined },
  few: { label: msg('library.boxesBetween', { least: 1, most: 3 }), value: [1, 3] },
  some: { label: msg('library.boxesBetween', { least: 4, most: 6 }), value: [4, 6] },
  several: { label: msg('library.boxesBetween', { least: 7, most: 12 }), value: [7, 12] },
  many: { label: msg('library.boxesBetween', { least: 13, most: 30 }), value: [13, 30] },
  most: { label: msg('library.boxesOver', { count: 30 }), value: [31, MANY] },
} satisfies Options<Range>

/** What the search field and filters are set to. */
export interface Choices {
  text: string
  progress: keyof typeof PROGRESS
  size: keyof typeof SIZES
  boxes: keyof typeof BOXES
  duplicates: boolean
  favourites: boolean
}

export const NO_CHOICES: Choices = {
  text: '',
  progress: 'any',
  size: 'any',
  boxes: 'any',
  duplicates: false,
  favourites: false,
}

export function isNarrowed({ text, progress, size, boxes, duplicates, favourites }: Choices): boolean {
  return text.trim() !== '' || duplicates || favourites || [progress, size, boxes].some((choice) => choice !== 'any')
}

export function filterOf(pack: string, { text, progress, size, boxes, duplicates, favourites }: Choices): LevelFilter {
  return {
    pack: pack || undefined,
    text,
    ...PROGRESS[progress].value,
    size: SIZES[size].value,
    boxes: BOXES[boxes].value,
    duplicates,
    favourites,
  }
}
