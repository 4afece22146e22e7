<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import Library from '@lucide/svelte/icons/library'
  import SearchX from '@lucide/svelte/icons/search-x'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import Trophy from '@lucide/svelte/icons/trophy'
  import Upload from '@lucide/svelte/icons/upload'
  import { untrack } from 'svelte'
  import { counted } from '@shared/count'
  import type { SolutionFilter, SolutionOrder, Whose } from '@shared/games/sokoban/library-search'
  import { api } from '../../../bridge'
  import { useCommands, type Action } from '../../../input/live-commands.svelte'
  import Button from '../../../ui/Button.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import EmptyState from '../../../ui/EmptyState.svelte'
  import Page from '../../../ui/Page.svelte'
  import Thumbnail from '../drawing/Thumbnail.svelte'
  import { openLevel, watchSolution } from '../open'
  import { Cards } from './cards.svelte'
  import { SOLVED_COMMANDS } from './commands'
  import Filter from './Filter.svelte'
  import { live } from './live.svelte'
  import { exportPack } from './packs/export-pack'
  import { rememberer } from './remember'
  import SearchField from './SearchField.svelte'
  import LevelSolutions from './solutions/LevelSolutions.svelte'
  import SolvedList from './solutions/SolvedList.svelte'
  import { copySolution } from './solutions/subject'

  /** `handle` is the chosen result, which Back returns to. */
  const props: Partial<SolutionFilter> & { handle?: number } = $props()
  const opening = untrack(() => ({ ...props }))
  const rememberProps = rememberer()

  const WHOSE: Record<Whose, { label: string }> = {
    unhidden: { label: 'Mine and the solver’s' },
    mine: { label: 'Only mine' },
    engine: { label: 'Only the solver’s' },
    others: { label: 'Other people’s' },
    all: { label: 'Everyone’s' },
  }
  const ORDERS: Record<SolutionOrder, { label: string }> = {
    recent: { label: 'Newest first' },
    pack: { label: 'In pack order' },
    title: { label: 'By title' },
    moves: { label: 'Most moves first' },
    pushes: { label: 'Most pushes first' },
  }

  let text = $state(opening.text ?? '')
  let pack = $state(opening.pack ?? '')
  let whose = $state(opening.whose ?? 'unhidden')
  let order = $state(opening.order ?? 'recent')
  let handle = $state(opening.handle)
  let solutions = $state<LevelSolutions>()

  const packs = live(
    () => undefined,
    () => api.packs.list(),
  )
  const packOptions = $derived<Record<string, { label: string }>>({
    '': { label: 'All packs' },
    ...Object.fromEntries((packs.value ?? []).map(({ uuid, title }) => [uuid, { label: title }])),
  })
  const filter = $derived({ text, pack: pack || undefined, whose, order })
  const results = live(() => filter, api.solutions.search)
  const cards = new Cards((handles) => api.solutions.cards({ handles, filter: results.query ?? filter }))
  const current = $derived(Math.max(0, results.value?.indexOf(handle ?? -1) ?? 0))
  const card = $derived(results.value && cards.at(results.value, current))
  const exportable = $derived(pack || card?.place?.pack)

  $effect(() => rememberProps({ ...filter, handle }))

  function replayBest(): void {
    if (card) watchSolution(card.bests.moves.id, card.place)
  }

  /** A second press replays, so a double click does too. */
  function press(pressed: number): void {
    if (pressed === handle) replayBest()
    else handle = pressed
  }

  function onCard(run: () => unknown): Action {
    return { run, enabled: () => card !== undefined }
  }

  useCommands(SOLVED_COMMANDS, {
    replayBest: onCard(replayBest),
    copyBest: onCard(() => card && copySolution(card, card.bests.moves.id)),
    pasteSolution: onCard(() => solutions?.paste()),
    exportPack: { run: () => exportable && exportPack(exportable), enabled: () => Boolean(exportable) },
  })
</script>

<Page title="Solutions" subtitle={results.value && counted(results.value.length, 'solved level')}>
  {#snippet actions()}
    <CommandButton name="exportPack" icon={Upload} label="Export pack" />
    <CommandButton name="library" icon={Library} label="Library" />
  {/snippet}

  <div class="row filters">
    <div class="search"><SearchField label="Search title, pack or author" bind:value={text} /></div>
    <Filter label="Pack" options={packOptions} bind:value={pack} />
    <Filter label="Whose solutions" options={WHOSE} bind:value={whose} />
    <Filter label="Order" options={ORDERS} bind:value={order} />
  </div>

  {#if results.failure}
    <EmptyState icon={TriangleAlert} title="The solutions cannot be read" text={results.failure} />
  {:else if results.value?.length === 0}
    {const narrowed = $derived(Boolean(text || pack) || whose !== 'unhidden')}
    <EmptyState
      icon={narrowed ? SearchX : Trophy}
      title={narrowed ? 'No solution matches' : 'No solutions yet'}
      text={narrowed ? undefined : 'Each level that you solve is kept here, to replay, copy or beat.'}
    >
      {#if !narrowed}<CommandButton name="library" kind="primary" label="Choose a level" />{/if}
      {#if whose !== 'all'}<Button icon={Eye} onclick={() => (whose = 'all')}>Show everyone’s</Button>{/if}
    </EmptyState>
  {:else if results.value}
    {const handles = $derived(results.value)}
    <div class="panes">
      {#key results.query}
        <SolvedList results={handles} {cards} {current} onpress={(index) => press(handles[index])} />
      {/key}
      <section class="card stack chosen" aria-label="Chosen level">
        {#if card}
          {const { place } = $derived(card)}
          <div class="picture"><Thumbnail rows={card.rows} /></div>
          <div class="row">
            <div class="titles">
              <h2 class="ellipsis" title={card.title}>{card.title}</h2>
              <p class="soft small ellipsis">{card.author}</p>
            </div>
            {#if place}<Button onclick={() => openLevel(place)}>Play level</Button>{/if}
          </div>
          <LevelSolutions level={card} showsOthers={whose === 'all' || whose === 'others'} bind:this={solutions} />
        {/if}
      </section>
    </div>
  {/if}
</Page>

<style>
  .filters {
    padding: var(--space-1) var(--space-3) var(--space-3);
  }

  .search {
    flex: 1 1 12rem;
  }

  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(18.5rem, 34%, 26rem);
    gap: var(--space-3);
    min-height: 0;
    padding: 0 var(--space-3) var(--space-3);
  }

  .chosen {
    padding: var(--space-3);
    overflow: auto;
  }

  .picture {
    flex: none;
    height: clamp(6rem, 26vh, 16rem);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--page);
  }

  .titles {
    flex: 1;
    min-width: 0;
  }

  /* The list goes above the chosen level, and the screen scrolls. */
  @container screen (width < 36rem) {
    .panes {
      flex: none;
      grid-template: 11rem auto / minmax(0, 1fr);
    }
  }
</style>
