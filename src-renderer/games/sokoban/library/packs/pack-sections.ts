import type { Difficulty } from '@shared/games/sokoban/difficulty'
import type { PackSummary } from '@shared/games/sokoban/library'
import { currentLanguage, msg } from '@shared/messages'

export const PACK_ORDERS = {
  own: { label: msg('packOrder.own') },
  title: { label: msg('packOrder.title') },
  author: { label: msg('packOrder.author') },
  levels: { label: msg('packOrder.levels') },
  progress: { label: msg('packOrder.progress') },
  difficulty: { label: msg('packOrder.difficulty') },
  date: { label: msg('packOrder.date') },
}
export type PackOrder = keyof typeof PACK_ORDERS

/** One of the player's groups, their packs that are in none, or the built-in packs that are in none. */
export interface Section {
  /** Remembered while it is folded. */
  id: string
  group: string | null
  packs: PackSummary[]
}

/** The groups stand first, by name, and the player's other packs above the many built-in ones. */
export function sectionsOf(packs: PackSummary[]): Section[] {
  const { compare } = collator()
  const rank = ({ id, group }: Section): number => (group !== null ? 0 : id === 'yours' ? 1 : 2)
  return [...Map.groupBy(packs, sectionIdOf)]
    .map(([id, packs]) => ({ id, group: packs[0].group, packs }))
    .sort((one, other) => rank(one) - rank(other) || compare(one.id, other.id))
}

export function sectionIdOf({ kind, group }: PackSummary): string {
  if (group !== null) return `group:${group}`
  return kind === 'built-in' ? 'builtIn' : 'yours'
}

/** Only for showing them: the library's own order, which the course follows, stays as it is. */
export function sortPacks(
  packs: PackSummary[],
  order: PackOrder,
  difficulties: Record<string, Difficulty | undefined>,
): PackSummary[] {
  const { compare } = collator()
  const by = (valueOf: (pack: PackSummary) => number) => (one: PackSummary, other: PackSummary) =>
    valueOf(one) - valueOf(other)
  const comparisons: Record<PackOrder, (one: PackSummary, other: PackSummary) => number> = {
    own: () => 0,
    title: (one, other) => compare(one.title, other.title),
    author: (one, other) => Number(!one.author) - Number(!other.author) || compare(one.author, other.author),
    levels: by(({ levels }) => -levels),
    progress: by(({ solvedByPlayer, playable }) => -solvedByPlayer / (playable || 1)),
    difficulty: by(({ uuid }) => difficulties[uuid] ?? Number.MAX_SAFE_INTEGER),
    date: by(({ changedAt }) => -changedAt),
  }
  return packs.toSorted(comparisons[order])
}

function collator(): Intl.Collator {
  return new Intl.Collator(currentLanguage().locale, { numeric: true })
}
