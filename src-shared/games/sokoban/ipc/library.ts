import type { ImportProgress, ImportReport, StoredPack } from '../import-report'
import type { LevelRef, PackSummary, Solution, SolutionOutcome } from '../library'
import type { LevelCard, LevelDetails, LevelFilter, SolutionFilter, SolvedCard } from '../library-search'

export interface LibraryRequests {
  listPacks(): PackSummary[]
  /** With how many imported solutions of its levels count as the player's, and how many do not. */
  packDetails(pack: string): {
    notes: string
    claimed: number
    unclaimed: number
    source: { encoding: string | null; kept: boolean }
  }
  /** Reads the pack's kept file again. */
  setPackEncoding(input: { pack: string; encoding: string }): void
  setPackSolutionsMine(input: { pack: string; mine: boolean }): void
  renamePack(input: { pack: string; title: string }): void
  reorderPacks(packs: string[]): void
  removePack(pack: string): void
  /** Asks where, and gives the file's path unless the player cancelled. */
  exportPack(pack: string): string | undefined
  firstUnsolvedLevel(pack: string): LevelRef | undefined

  /** A handle for each match, in order. Handles are good until the library next changes. */
  searchLevels(filter: LevelFilter): Uint32Array
  levelCards(handles: number[]): (LevelCard | undefined)[]
  levelDetails(place: LevelRef): LevelDetails
  removeOwnLevel(place: LevelRef): void
  searchSolutions(filter: SolutionFilter): Uint32Array
  solvedCards(input: { handles: number[]; filter: SolutionFilter }): (SolvedCard | undefined)[]

  listSolutions(key: string): Solution[]
  /** Puts the moves on the clipboard, turned to fit `rows`. */
  copyStoredSolution(input: { id: string; rows: string[]; runLength: boolean }): void
  /** Checks LuRd against `rows`, and keeps it. */
  addPastedSolution(input: {
    rows: string[]
    title: string
    packTitle: string
    number: number
    text: string
    mine: boolean
  }): SolutionOutcome
  setSolutionsMine(input: { ids: string[]; mine: boolean }): void
  removeSolution(id: string): void

  /** Asks which; none if the player cancelled. */
  choosePackFiles(input: { folder: boolean }): string[]
  importPacks(source: { paths: string[] } | { text: string }): ImportReport
  /** Takes up an import's offer: the pack becomes what the file holds, if that removes no more than `levels`. */
  replacePack(input: { offer: string; levels: number }): StoredPack
  declineOffers(offers: string[]): void
  cancelImport(): void
}

export interface LibraryEvents {
  libraryChanged: undefined
  importProgress: ImportProgress
}
