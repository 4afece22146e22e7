import { describeSetImport } from '@shared/board-sets'
import { describeImport, type ImportProgress, type ImportReport } from '@shared/games/sokoban/import-report'
import { t } from '@shared/messages'
import { api, on } from '../../../../bridge'
import { currentRoute, go } from '../../../../state/navigation.svelte'
import { notify } from '../../../../state/notices.svelte'
import { openLevel } from '../../open'

type Source = Parameters<typeof api.imports.start>[0]

export interface FinishedImport {
  report: ImportReport
  /** The files were opened from the file manager or the command line, so the player wants to play them rather than to look at them. */
  opened: boolean
}

class Imports {
  /** Whether the Import dialog is open. */
  choosing = $state(false)
  running = $state(false)
  progress = $state.raw<ImportProgress>()
  /** Finished while the player was busy with something else, and waiting to be asked for. */
  waiting = $state.raw<FinishedImport[]>([])
  /** The first is on screen. */
  summaries = $state.raw<FinishedImport[]>([])
  #queue: Promise<unknown> = Promise.resolve()

  /** Imports run one after another. */
  start(source: Source, { opened = false }: { opened?: boolean } = {}): Promise<void> {
    this.choosing = false
    const run = this.#queue.then(() => this.#run(source, opened))
    this.#queue = run.catch(() => {})
    return run
  }

  async chooseFiles(folder: boolean): Promise<void> {
    const paths = await api.imports.chooseFiles({ folder })
    if (paths.length > 0) await this.start({ paths })
  }

  async showWaiting(): Promise<void> {
    const finished = this.waiting
    this.waiting = []
    for (const one of finished) await this.#present(one)
  }

  /** Closes the summary, with the answer to whose the solutions are. */
  async finishSummary(mine: boolean): Promise<void> {
    const [finished, ...rest] = this.summaries
    this.summaries = rest
    await api.imports.declineOffers(finished.report.packs.flatMap(({ offer }) => offer ?? []))
    if (mine) await api.solutions.setMine({ ids: finished.report.unclaimed, mine })
    await showResult(finished)
  }

  async #run(source: Source, opened: boolean): Promise<void> {
    const route = currentRoute()
    let played = false
    const subscriptions = [
      on('importProgress', (progress) => (this.progress = progress)),
      on('sessionUpdated', () => (played = true)),
    ]
    this.running = true
    try {
      const finished = { report: await api.imports.start(source), opened }
      if (!opened && (played || route !== currentRoute())) this.waiting = [...this.waiting, finished]
      else await this.#present(finished)
    } finally {
      for (const unsubscribe of subscriptions) unsubscribe()
      this.running = false
      this.progress = undefined
    }
  }

  async #present(finished: FinishedImport): Promise<void> {
    const { packs, sets, faults, unclaimed, cancelled } = finished.report
    const count = packs.length + sets.length
    if (cancelled && count === 0) return notify(t('import.wasCancelled'))
    const isClean =
      packs.every(({ problemCount, keptLevels }) => problemCount + keptLevels === 0) &&
      sets.every(({ problemCount }) => problemCount === 0) &&
      faults.every(({ harmless }) => harmless)
    if (cancelled || count === 0 || (sets.length > 0 && count > 1) || !isClean || unclaimed.length > 0) {
      this.summaries = [...this.summaries, finished]
      return
    }
    const [{ title }, outcome] = sets[0] ? [sets[0], describeSetImport(sets[0])] : [packs[0], describeImport(packs[0])]
    notify(count === 1 ? t('import.packNotice', { title, outcome }) : totalsOf(finished.report), 'good')
    await showResult(finished)
  }
}

export const imports = new Imports()

export function totalsOf({ packs }: ImportReport): string {
  const levels = packs.reduce((total, pack) => total + pack.levels, 0)
  return t('import.totals', { levels, packs: packs.length })
}

/** Pasted text has no path. */
export function nameOfFile(path: string | undefined): string {
  return path === undefined ? t('import.pastedText') : path.split(/[\\/]/).at(-1) || path
}

async function showResult({ report, opened }: FinishedImport): Promise<void> {
  const pack = report.packs[0]?.uuid
  const set = report.sets.at(0)
  if (pack === undefined) return set && go('board-sets', { game: set.game, set: set.uuid })
  const level = opened ? await api.levels.firstUnsolved(pack) : undefined
  if (level) openLevel(level)
  else go('library', { pack })
}
