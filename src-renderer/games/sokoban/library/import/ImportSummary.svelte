<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import CircleX from '@lucide/svelte/icons/circle-x'
  import Minus from '@lucide/svelte/icons/minus'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { describeSetImport, type ImportedSet } from '@shared/board-sets'
  import {
    describeImport,
    describeMissing,
    type ImportedPack,
    type ImportReport,
    type StoredPack,
  } from '@shared/games/sokoban/import-report'
  import { t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import Dialog from '../../../../ui/Dialog.svelte'
  import type { Icon } from '../../../../ui/icon'
  import { nameOfFile, totalsOf } from './imports.svelte'

  interface Entry {
    icon: Icon
    tone: 'bad' | 'warn' | 'good' | 'soft'
    name: string
    text: string
    details: string[]
    /** The levels that the file lacks, while they can still be removed. */
    kept?: { offer: string; levels: number }
  }

  let { report, onfinish }: { report: ImportReport; onfinish: (mine: boolean) => void } = $props()

  const ENTRIES_AT_A_TIME = 100
  const TONES = ['bad', 'warn', 'good', 'soft']

  /** The result of each offer that the player accepted. */
  let replaced = $state<Record<string, Partial<StoredPack>>>({})
  let files = $state<HTMLElement>()
  let replacing = false

  const hasImported = $derived(report.packs.length + report.sets.length > 0)
  const title = $derived(
    report.cancelled ? t('import.cancelled') : hasImported ? t('import.finished') : t('import.nothing'),
  )
  const entries = $derived(
    [
      ...report.faults.map(({ file, message, harmless }): Entry =>
        harmless
          ? { icon: Minus, tone: 'soft', name: nameOfFile(file), text: t('import.skipped'), details: [] }
          : { icon: CircleX, tone: 'bad', name: nameOfFile(file), text: t(message), details: [] },
      ),
      ...report.packs.map((imported): Entry => {
        const { offer = '' } = imported
        const pack = { ...imported, ...replaced[offer] }
        const missing = describeMissing(pack)
        return {
          ...(pack.problemCount > 0 || missing ? { icon: TriangleAlert, tone: 'warn' } : { icon: Check, tone: 'good' }),
          kept: pack.keptLevels > 0 ? { offer, levels: pack.keptLevels } : undefined,
          name: pack.title,
          text: t('import.outcomeOfFile', { outcome: describeImport(pack), file: nameOfFile(pack.file) }),
          details: [...problemsOf(pack), ...(missing ? [t(missing)] : [])],
        }
      }),
      ...report.sets.map((set): Entry => ({
        ...(set.problemCount > 0 ? { icon: TriangleAlert, tone: 'warn' } : { icon: Check, tone: 'good' }),
        name: set.title,
        text: t('import.outcomeOfFile', { outcome: describeSetImport(set), file: nameOfFile(set.file) }),
        details: problemsOf(set),
      })),
    ].sort((one, other) => TONES.indexOf(one.tone) - TONES.indexOf(other.tone)),
  )
  const solutions = $derived(report.unclaimed.length)
  let shown = $state(ENTRIES_AT_A_TIME)

  function problemsOf({ problems, problemCount }: ImportedPack | ImportedSet): string[] {
    const unlisted = problemCount - problems.length
    return [
      ...problems.map(({ line, message }) => t('import.problemAtLine', { line, problem: message })),
      ...(unlisted > 0 ? [t('import.moreProblems', { count: unlisted })] : []),
    ]
  }

  /** No more levels are removed than the button says. If the pack has gained some since, it keeps them all. */
  async function replace(offer: string, levels: number): Promise<void> {
    if (replacing) return
    replacing = true
    const { outcome, keptLevels, removedLevels } = await api.imports
      .acceptOffer({ offer, levels })
      .finally(() => (replacing = false))
    replaced[offer] = { outcome, keptLevels, removedLevels }
    files?.focus()
  }
</script>

<Dialog {title} width="36rem" onclose={() => onfinish(false)}>
  {#if report.packs.length > 1}<p>{totalsOf(report)}</p>{/if}
  {#if entries.length === 0}<p>{t('import.noFiles')}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack entries selectable" tabindex="0" role="group" aria-label={t('import.files')} bind:this={files}>
    {#each entries.slice(0, shown) as entry, index (index)}
      <div class="entry">
        <span class={entry.tone}><entry.icon aria-hidden={true} /></span>
        <div>
          <h3 translate="no">{entry.name}</h3>
          <p class="soft small">{entry.text}</p>
          {#each entry.details as detail, index (index)}<p class="small">{detail}</p>{/each}
          {#if entry.kept}
            {const { offer, levels } = $derived(entry.kept)}
            <div class="row offer">
              <p class="small">{t('import.removalOffer')}</p>
              <!-- The second click of a double-click may land on the next pack's button. -->
              <Button kind="danger" onclick={({ detail }) => detail < 2 && replace(offer, levels)}>
                {t('import.removeLevels', { count: levels })}
              </Button>
            </div>
          {/if}
        </div>
      </div>
    {/each}
    {#if entries.length > shown}<Button onclick={() => (shown += ENTRIES_AT_A_TIME)}>
        {t('library.showMore')}
      </Button>{/if}
  </div>
  {#if solutions > 0}
    <div class="question">
      <h3>{t('import.whoseQuestion', { count: solutions })}</h3>
      <p class="small">{t('import.whoseHelp')}</p>
    </div>
  {/if}
  {#snippet actions()}
    {#if solutions > 0}
      <Button onclick={() => onfinish(true)}>{t('import.mine')}</Button>
      <Button kind="primary" data-autofocus onclick={() => onfinish(false)}>{t('import.notMine')}</Button>
    {:else}
      <Button kind="primary" data-autofocus onclick={() => onfinish(false)}>
        {entries.some(({ kept }) => kept)
          ? t('import.keepLevels')
          : hasImported
            ? t('import.continue')
            : t('common.close')}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .entries {
    max-height: 22rem;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .entry {
    display: flex;
    gap: var(--space-3);
  }

  .entry > span {
    padding-top: 0.1rem;
  }

  .entry > div {
    flex: 1;
  }

  .offer {
    margin: var(--space-2) var(--space-1) var(--space-1) 0;
  }

  .offer p {
    flex: 1 1 12rem;
  }

  .good {
    color: var(--good);
  }

  .warn {
    color: var(--warn);
  }

  .bad {
    color: var(--bad);
  }

  .question {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--accent-soft);
  }
</style>
