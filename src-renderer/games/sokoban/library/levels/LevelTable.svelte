<!-- The heading and the totals, around the rows of levels. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import type { Snippet } from 'svelte'
  import { LEVEL_SORTS, type LevelFilter, type LevelOrder, type LevelSort } from '@shared/games/sokoban/library-search'
  import { formatNumber, t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import DifficultyMeter from '../../difficulty/DifficultyMeter.svelte'
  import { liveRated } from '../live.svelte'
  import { orderBy } from './orders'
  import TableRow from './TableRow.svelte'

  interface Props {
    filter: LevelFilter
    count: number
    order: LevelOrder
    children: Snippet
  }

  let { filter, count, order = $bindable(), children }: Props = $props()

  const totals = liveRated(() => filter, api.levels.totals)
  const Arrow = $derived(order.descending ? ArrowDown : ArrowUp)
  const direction = $derived(order.descending ? 'descending' : 'ascending')

  function sort(by: LevelSort): void {
    order = by === order.by ? { by, descending: !order.descending } : orderBy(by)
  }
</script>

{#snippet sum(value: number)}
  <span role="cell" title={formatNumber(value)}>
    {value < 1e6 ? formatNumber(value) : t('table.largeTotal', { value })}
  </span>
{/snippet}

<div class="scroller">
  <div role="table" aria-label={t('library.levels')} aria-rowcount={count + 2}>
    <div role="rowgroup" class="head">
      <TableRow aria-rowindex={1}>
        <span role="columnheader"><span class="unseen">{t('marks.favourite')}</span></span>
        {#each LEVEL_SORTS as by (by)}
          <span
            role="columnheader"
            class={{ title: by === 'title' }}
            aria-sort={by === order.by ? direction : undefined}
          >
            <button type="button" title={t(`table.by.${by}`)} onclick={() => sort(by)}>
              <span class="ellipsis">{t(`table.column.${by}`)}</span>
              {#if by === order.by}<Arrow aria-hidden={true} />{/if}
            </button>
          </span>
        {/each}
      </TableRow>
    </div>
    {@render children()}
    <div role="rowgroup" class="foot">
      {#if totals.value}
        {const { solved, levels, boxes, difficulty, moves, pushes, overPar } = $derived(totals.value)}
        <TableRow aria-rowindex={count + 2}>
          <span role="rowheader" class="title solved" aria-colspan={4}>
            {t('table.solvedTotal', { solved, levels })}
          </span>
          {@render sum(boxes)}
          <span role="cell">
            {#if difficulty}<DifficultyMeter {difficulty} />{/if}
          </span>
          {@render sum(moves)}
          {@render sum(pushes)}
          <span role="cell" title={t('table.mean')}>
            {#if overPar !== undefined}{t('table.overPar', { percent: overPar })}{/if}
          </span>
          <span role="cell"></span>
        </TableRow>
      {/if}
    </div>
  </div>
</div>

<style>
  .scroller {
    display: flex;
    flex: 1 0 auto;
    overflow: auto hidden;
    container-type: inline-size;
  }

  [role='table'] {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: calc(46em + 16px);
    /* The columns are measured in this, so that all of them fit a small window. */
    font-size: clamp(0.72rem, 2cqw, 0.875rem);
  }

  /* With the same gutter as the rows, so that the columns line up. */
  .head,
  .foot {
    min-height: calc(2.25rem + 1px);
    overflow: hidden;
    font-weight: 800;
    scrollbar-gutter: stable;
  }

  .head {
    border-bottom: 1px solid var(--line);
  }

  .foot {
    border-top: 1px solid var(--line);
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 1.5rem;
    min-height: 2rem;
    padding: 0;
    border: 0;
    border-radius: var(--space-1);
    background: none;
    color: var(--text-soft);
    outline-offset: 0;
    cursor: pointer;
  }

  button :global(svg.lucide-icon) {
    position: absolute;
    left: 100%;
    width: 1em;
  }

  button:hover,
  [aria-sort] button {
    color: var(--accent);
  }

  .solved.title {
    grid-column: span 4;
    padding-left: var(--space-4);
  }
</style>
