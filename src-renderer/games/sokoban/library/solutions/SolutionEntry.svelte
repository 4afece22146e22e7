<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import Cpu from '@lucide/svelte/icons/cpu'
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import Play from '@lucide/svelte/icons/play'
  import type { Solution } from '@shared/games/sokoban/library'
  import { amountOf, SECONDARY_MEASURES, type Objective } from '@shared/games/sokoban/measures'
  import { describeHelp } from '@shared/help'
  import { listOf, msg, t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import { dayOf } from '../../../../ui/dates'
  import Notes from '../Notes.svelte'
  import { copySolution, type Subject } from './subject'
  import { countsMessage, originOf } from './words'

  interface Props {
    solution: Solution
    level: Subject
    /** What it has the fewest of, among those listed. */
    records: Objective[]
    /** Whether it is chosen to be optimised with others. Absent if there are none. */
    chosen?: boolean
    onchoose: (chosen: boolean) => void
    onreplay: () => void
    onoptimise: () => void
    onremove: () => void
  }

  let { solution, level, records, chosen, onchoose, onreplay, onoptimise, onremove }: Props = $props()
  let expanded = $state(false)

  const help = $derived(describeHelp(solution.help))
  const counts = $derived(countsMessage(solution))
  const fewest = $derived(records.map((objective) => msg(`measures.plural.${objective}`)))
</script>

<li class="stack">
  <div class="line">
    {#if records.length > 0}<p class="best small">{t('measures.fewestOf', { measures: listOf('and', fewest) })}</p>{/if}
    <div class="counts">
      <strong>{t(counts)}</strong>
      {#if chosen !== undefined}
        <input
          type="checkbox"
          aria-label={t('solutions.choose', { counts })}
          title={t('solutions.chooseHelp')}
          bind:checked={() => chosen, onchoose}
        />
      {/if}
    </div>
    <p class="measures small">
      {#each SECONDARY_MEASURES as measure (measure)}<span>{t(amountOf(measure, solution[measure]))}</span>{/each}
    </p>
    <p class="origin soft small"><span>{t(originOf(solution))}</span> <span>{dayOf(solution.createdAt)}</span></p>
    <div class="buttons">
      <Button class="small" icon={Play} onclick={onreplay}>{t('solutions.replay')}</Button>
      <Button kind="quiet" icon={Cpu} label={t('solver.optimise')} onclick={onoptimise} />
      <Button kind="quiet" icon={Copy} label={t('solutions.copy')} onclick={() => copySolution(level, solution.id)} />
      <Button
        kind="quiet"
        icon={Ellipsis}
        label={t('solutions.more')}
        aria-expanded={expanded}
        onclick={() => (expanded = !expanded)}
      />
    </div>
  </div>
  {#if help}<p class="soft small">{t(help)}</p>{/if}
  {#if expanded}
    <Notes text={`${solution.title}\n${solution.notes}`.trim()} />
    <div class="row small">
      <Button onclick={() => copySolution(level, solution.id, true)}>{t('solutions.copyRunLength')}</Button>
      {#if solution.origin === 'imported'}
        <Button onclick={() => api.solutions.setMine({ ids: [solution.id], mine: !solution.mine })}>
          {solution.mine ? t('solutions.disclaim') : t('solutions.claim')}
        </Button>
      {/if}
      <Button kind="danger" onclick={onremove}>{t('library.remove')}</Button>
    </div>
  {/if}
</li>

<style>
  li {
    gap: var(--space-2);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .best,
  .counts,
  .measures {
    width: 100%;
  }

  .counts {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-right: calc((var(--control-height) - 1.125rem) / 2);
  }

  .measures {
    display: grid;
    grid-template-columns: repeat(2, auto);
    justify-content: start;
    gap: 0 var(--space-3);
    margin-bottom: var(--space-1);
  }

  /* With too little room beside the buttons, it takes a line of its own. */
  .origin {
    display: flex;
    flex: 1 1 6rem;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
  }

  .best {
    color: var(--good);
    font-weight: 800;
  }
</style>
