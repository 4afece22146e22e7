/** Transactions that take seconds for a large pack. */
export const LIBRARY_LONG_WRITES = ['imports.addShared', 'packs.remove'] as const

/** What play and the library's screens read. A second connection answers these during a long write. */
export const LIBRARY_READS = [
  'catalogue.packDifficulties',
  'catalogue.search',
  'catalogue.suggest',
  'catalogue.totals',
  'contents.page',
  'levels.get',
  'levels.neighbour',
  'levelCards.cards',
  'levelCards.details',
  'marks.tags',
  'medals.byPack',
  'ownLevels.find',
  'packProgress.list',
  'packs.headers',
  'packs.list',
  'pars.found',
  'pars.standing',
  'snapshots.ofLevel',
  'solutions.bests',
  'solutions.get',
  'solutions.importedIn',
  'solutions.ofLevel',
  'solutionSearch.cards',
  'solutionSearch.search',
  'sources.describe',
] as const
