import type { PackSummary } from '@shared/games/sokoban/library'

/** The player's packs stand above the many built-in ones. */
export const SECTIONS = ['yours', 'builtIn'] as const
export type Section = (typeof SECTIONS)[number]

export function sectionOf({ kind }: PackSummary): Section {
  return kind === 'built-in' ? 'builtIn' : 'yours'
}

/** In the library's order. */
export function packsIn(section: Section, packs: PackSummary[]): PackSummary[] {
  return packs.filter((pack) => sectionOf(pack) === section)
}
