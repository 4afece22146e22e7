<script lang="ts">
  import { VList } from 'virtua/svelte'
  import type { SolvedCard } from '@shared/games/sokoban/library-search'
  import { t } from '@shared/messages'
  import type { Cards } from '../cards.svelte'
  import SolvedRow from './SolvedRow.svelte'

  interface Props {
    results: Uint32Array
    cards: Cards<SolvedCard>
    /** An index into `results`. */
    current: number
    onpress: (index: number) => void
  }

  let { results, cards, current, onpress }: Props = $props()
  let list = $state<VList<number>>()

  $effect(() => list?.scrollToIndex(current, { align: 'nearest' }))
</script>

<section class="card" aria-label={t('solutions.solvedLevels')}>
  <div class="columns">
    <div class="heads soft small" aria-hidden="true">
      <span class="level">{t('library.level')}</span>
      <span>{t('solutions.fewestMoves')}</span>
      <span>{t('solutions.fewestPushes')}</span>
    </div>
    <div class="rows">
      <VList data={Array.from(results)} style="scrollbar-gutter: stable" bind:this={list}>
        {#snippet children(_, index)}
          <SolvedRow card={cards.at(results, index)} current={index === current} onpress={() => onpress(index)} />
        {/snippet}
      </VList>
    </div>
  </div>
</section>

<style>
  section {
    padding: var(--space-2);
    container: solved / inline-size;
  }

  .columns {
    --best-width: 5.75rem;
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  @container solved (width >= 44rem) {
    .columns {
      --best-width: 12rem;
    }
  }

  .heads {
    display: flex;
    flex: none;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3) var(--space-2);
    overflow: hidden;
    font-weight: 700;
    scrollbar-gutter: stable;
  }

  .heads span {
    flex: 0 0 var(--best-width);
  }

  .heads .level {
    flex: 1;
  }

  .rows {
    flex: 1;
  }

  @container solved (width < 26rem) {
    .heads .level {
      display: none;
    }

    .heads span {
      flex: 1;
    }
  }
</style>
