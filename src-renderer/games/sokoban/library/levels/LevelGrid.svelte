<script lang="ts">
  import { VList } from 'virtua/svelte'
  import type { LevelCard } from '@shared/games/sokoban/library-search'
  import { t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import { openLevel } from '../../open'
  import { Cards } from '../cards.svelte'
  import LevelTile from './LevelTile.svelte'

  interface Props {
    results: Uint32Array
    acrossPacks: boolean
    /** The card that had the focus last. */
    focused?: LevelCard
    onvisit: (index: number) => void
    ondetails: (card: LevelCard) => void
  }

  let { results, acrossPacks, focused = $bindable(), onvisit, ondetails }: Props = $props()

  const TILE_REM = 9.5
  const cards = new Cards(api.levels.cards)
  let list = $state<VList<number>>()
  let width = $state(0)
  /** The tile that takes the focus as soon as it is drawn. */
  let wanted = $state<number>()
  let current = $state<number>()

  const rem = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize)
  const columns = $derived(Math.max(1, Math.floor(width / (TILE_REM * rem()))))
  const rowStarts = $derived(Array.from({ length: Math.ceil(results.length / columns) }, (_, row) => row * columns))

  export function focus(index: number): void {
    wanted = Math.max(0, Math.min(index, results.length - 1))
  }

  $effect(() => {
    if (wanted !== undefined) list?.scrollToIndex(Math.floor(wanted / columns), { align: 'center' })
  })

  $effect(() => {
    focused = current === undefined ? undefined : cards.at(results, current)
  })

  function visit(index: number): void {
    current = index
    wanted = undefined
    onvisit(index)
  }

  function moveByPage(event: KeyboardEvent): void {
    const page = columns * Math.max(1, Math.floor((list?.getViewportSize() ?? 0) / (list?.getItemSize(0) || 1)))
    const from = current ?? 0
    const to = { Home: 0, End: results.length, PageUp: from - page, PageDown: from + page }[event.key]
    if (to === undefined) return
    event.preventDefault()
    focus(to)
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="levels" role="group" aria-label={t('library.levels')} bind:clientWidth={width} onkeydown={moveByPage}>
  {#if width > 0}
    <VList data={rowStarts} bufferSize={TILE_REM * rem() * 2} bind:this={list}>
      {#snippet children(start)}
        <div class="tiles" style:--columns={columns}>
          {#each { length: Math.min(columns, results.length - start) }, column}
            {const index = $derived(start + column)}
            <LevelTile
              card={cards.at(results, index)}
              {acrossPacks}
              takesFocus={wanted === index}
              onfocus={() => visit(index)}
              onplay={({ pack, number }) => openLevel({ pack, number })}
              {ondetails}
            />
          {/each}
        </div>
      {/snippet}
    </VList>
  {/if}
</div>

<style>
  .levels {
    flex: 1;
    min-height: 10rem;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) 0;
  }
</style>
