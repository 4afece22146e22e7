import { InputError, reasonOf } from '@shared/errors'
import type { ImportProgress, ImportReport, StoredPack } from '@shared/games/sokoban/import-report'
import type { Jobs } from '../../jobs/jobs'
import { importSet, type BoardListText } from '../../progress/board-sets/import-set'
import type { Store } from '../../store/store'
import type { ReadProgress, PackSource, ReadyPack } from './files/read-packs'

/** Makes a pack what its file holds, unless that would remove more than so many levels. */
export type Replace = (levels: number) => Promise<StoredPack>

export interface ImportOptions {
  /** Counts the solutions as the player's own. */
  mine?: boolean
  /** In place of a guess. */
  encoding?: string
  /** Lets a file remove the levels that it lacks from its pack in the library. */
  replace?: boolean
  /** Is called for each pack that kept such levels, and gives an ID for the offer to remove them. */
  onKept?: (replace: Replace) => string
  /** Packs stored by then stay. */
  signal?: AbortSignal
  onProgress?: (progress: ImportProgress) => void
}

/**
 * Reads packs in a job and stores each in a transaction of its own. A bad file is reported, and the rest go on. A list of
 * another game's IDs becomes a set of boards.
 */
export async function importPacks(
  store: Store,
  jobs: Jobs,
  source: PackSource,
  { mine = false, encoding, replace = false, onKept, signal, onProgress }: ImportOptions = {},
): Promise<ImportReport> {
  const report: Pick<ImportReport, 'packs' | 'sets' | 'faults'> = { packs: [], sets: [], faults: [] }
  const questioned = new Set<string>()

  async function keep(file: string | undefined, packs: ReadyPack[]): Promise<void> {
    try {
      const outcomes = await store.imports.addShared(
        packs.map(({ shared }) => shared),
        replace ? Infinity : 0,
      )
      for (const [index, { unclaimed, ...stored }] of outcomes.entries()) {
        const { facts, shared } = packs[index]
        const offer =
          stored.keptLevels > 0
            ? onKept?.(async (levels) => (await store.imports.addShared([shared], levels))[0])
            : undefined
        report.packs.push({ file, ...facts, ...stored, offer })
        // The player is asked once, so not about a file that brings nothing new.
        if (stored.newSolutions > 0 || stored.outcome === 'added') for (const id of unclaimed) questioned.add(id)
      }
    } catch (error) {
      report.faults.push({ file, message: reasonOf(error), harmless: false })
    }
  }

  async function keepSet(file: string | undefined, list: BoardListText): Promise<void> {
    try {
      const set = await importSet(store, jobs, list, signal)
      if (set) report.sets.push({ file, ...set })
    } catch (error) {
      if (!signal?.aborted) report.faults.push({ file, message: reasonOf(error), harmless: false })
    }
  }

  async function receive(update: ReadProgress): Promise<void> {
    if (signal?.aborted) return
    if ('reading' in update) onProgress?.(update.reading)
    else if ('fault' in update) report.faults.push(update.fault)
    else if (Array.isArray(update.ready)) await keep(update.file, update.ready)
    else await keepSet(update.file, update.ready)
  }

  // One pack at a time, so that saves from play need not queue behind a whole folder.
  let stored = Promise.resolve()
  try {
    await jobs.run(
      'readPacks',
      { source, mine, encoding, known: await store.sources.encodings() },
      { signal, onProgress: (update) => (stored = stored.then(() => receive(update))) },
    )
  } catch (error) {
    // A worker deep in one large file is ended rather than waited for.
    if (!signal?.aborted) throw error
  } finally {
    await stored
  }
  return { ...report, unclaimed: [...questioned], cancelled: signal?.aborted ?? false }
}

/** Reads a pack's kept file again. Throws, having changed nothing, if the encoding would cost it a level. */
export async function changeEncoding(store: Store, jobs: Jobs, uuid: string, encoding: string): Promise<void> {
  const kept = { uuid, ...(await store.sources.get(uuid)) }
  const [fault] = (await importPacks(store, jobs, { kept }, { encoding })).faults
  if (fault) throw new InputError(fault.message)
}
