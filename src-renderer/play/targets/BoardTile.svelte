<!-- A board with its bests. It is drawn, and played by the engine, only while it is in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { GameInfo } from '@shared/game'
  import { formatNumber, t } from '@shared/messages'
  import type { BoardRecord } from '@shared/targets'
  import { api } from '../../bridge'
  import { moduleOf } from '../../games/registry'
  import { inView } from '../../ui/in-view'
  import MedalIcon from '../../ui/MedalIcon.svelte'
  import { wantEngineScore } from './board-record.svelte'
  import { labelOfBest, labelOfEngine } from './wording'

  interface Props {
    info: GameInfo
    record: BoardRecord
    /** Under the picture. */
    heading: Snippet
    /** Its button. */
    children: Snippet
  }

  let { info, record, heading, children }: Props = $props()

  let isInView = $state(false)
  const game = $derived(info.name)
  const { id, best, helpedBest, medal, engine, engineFailed } = $derived(record)
  const awaitsEngine = $derived(isInView && !engine && !engineFailed)

  $effect(() => (awaitsEngine ? wantEngineScore(game, id) : undefined))
</script>

<li {@attach inView((seen) => (isInView = seen))}>
  <div class="picture" aria-hidden="true">
    {#if isInView}
      {#await Promise.all([moduleOf(game).picture(), api.targets.grid({ game, id })]) then [{ default: Picture }, grid]}
        <Picture {grid} />
      {/await}
    {/if}
  </div>
  <div class="heading">
    <span class="ellipsis">{@render heading()}</span>
    {#if medal}<span class="medal"><MedalIcon {medal} /></span>{/if}
  </div>
  <dl class="small">
    <dt class="soft ellipsis">{t(labelOfBest(best))}</dt>
    <dd>{best ? formatNumber(best.score) : '–'}</dd>
    {#if helpedBest}
      <dt class="soft ellipsis">{t(labelOfBest(helpedBest))}</dt>
      <dd>{formatNumber(helpedBest.score)}</dd>
    {/if}
    <dt class="soft ellipsis">{t(labelOfEngine(info, engine))}</dt>
    <dd>{engine ? formatNumber(engine.score) : engineFailed ? '–' : '…'}</dd>
  </dl>
  {@render children()}
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-2);
    border-radius: 0.875rem;
  }

  .picture {
    position: relative;
    height: 7rem;
    border-radius: var(--radius);
    background: var(--page);
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    min-height: 1.5rem;
    font-weight: 700;
  }

  .medal {
    display: grid;
    font-size: 1.375rem;
  }

  dl {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    column-gap: var(--space-2);
    margin: 0;
  }

  dd {
    margin: 0;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
