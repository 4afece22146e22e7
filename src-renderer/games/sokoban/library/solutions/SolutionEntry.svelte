<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import Play from '@lucide/svelte/icons/play'
  import type { Bests, Solution } from '@shared/games/sokoban/library'
  import { describeHelp } from '@shared/help'
  import { t, type Label } from '@shared/messages'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import { dayOf } from '../../../../ui/dates'
  import Notes from '../Notes.svelte'
  import { copySolution, type Subject } from './subject'
  import { countsMessage, originOf } from './words'

  interface Props {
    solution: Solution
    level: Subject
    bests?: Bests
    onreplay: () => void
    onremove: () => void
  }

  let { solution, level, bests, onreplay, onremove }: Props = $props()
  let expanded = $state(false)

  const help = $derived(describeHelp(solution.help))
  const record = $derived.by((): Label | undefined => {
    if (bests?.moves === solution) return bests.pushes === solution ? 'solutions.fewestBoth' : 'solutions.fewestMoves'
    return bests?.pushes === solution ? 'solutions.fewestPushes' : undefined
  })
</script>

<li class="stack">
  <div class="line">
    {#if record}<p class="best small">{t(record)}</p>{/if}
    <strong>{t(countsMessage(solution))}</strong>
    <p class="soft small">{t(originOf(solution))}<br />{dayOf(solution.createdAt)}</p>
    <Button class="small" icon={Play} onclick={onreplay}>{t('solutions.replay')}</Button>
    <Button kind="quiet" icon={Copy} label={t('solutions.copy')} onclick={() => copySolution(level, solution.id)} />
    <Button
      kind="quiet"
      icon={Ellipsis}
      label={t('solutions.more')}
      aria-expanded={expanded}
      onclick={() => (expanded = !expanded)}
    />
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
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(3, auto);
    align-items: center;
  }

  .best,
  strong {
    grid-column: 1 / -1;
  }

  .best {
    color: var(--good);
    font-weight: 800;
  }
</style>
