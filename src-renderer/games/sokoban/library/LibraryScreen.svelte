<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import SearchX from '@lucide/svelte/icons/search-x'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { untrack } from 'svelte'
  import type { LevelCard } from '@shared/games/sokoban/library-search'
  import { t } from '@shared/messages'
  import { api } from '../../../bridge'
  import { useCommands } from '../../../input/live-commands.svelte'
  import { setting } from '../../../state/settings.svelte'
  import Button from '../../../ui/Button.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import EmptyState from '../../../ui/EmptyState.svelte'
  import Page from '../../../ui/Page.svelte'
  import ParSearchNote from '../pars/ParSearchNote.svelte'
  import { BROWSE_COMMANDS } from './commands'
  import { imports } from './import/imports.svelte'
  import { filterOf, isNarrowed, NO_CHOICES, type Choices } from './levels/choices'
  import LevelDialog from './levels/LevelDialog.svelte'
  import LevelFilters from './levels/LevelFilters.svelte'
  import LevelGrid from './levels/LevelGrid.svelte'
  import { live } from './live.svelte'
  import { packsIn, SECTIONS } from './packs/pack-sections'
  import PackBar from './packs/PackBar.svelte'
  import PackList from './packs/PackList.svelte'
  import { propsRecorder } from './remember'
  import SearchField from './SearchField.svelte'

  interface Props {
    /** A pack's UUID, or the empty string for all. By default, the one last looked at. */
    pack?: string
    /** The level to start on; by default the first unsolved one. */
    number?: number
    /** What Back returns to. */
    view?: { choices: Choices; index: number }
  }

  const props: Props = $props()
  const opening = untrack(() => ({ ...props }))
  const rememberProps = propsRecorder()
  const lastPack = setting('sokoban.libraryPack', 'built-in:first-steps')

  let chosen = $state(opening.pack ?? lastPack.value)
  let choices = $state({ ...(opening.view?.choices ?? NO_CHOICES) })
  let focused = $state.raw<LevelCard>()
  let detailed = $state.raw<LevelCard>()
  let grid = $state<LevelGrid>()

  const packList = live(
    () => undefined,
    () => api.packs.list(),
  )
  const medalsByPack = live(
    () => undefined,
    () => api.pars.medalsByPack(),
  )
  const packs = $derived(packList.value ?? [])
  const pack = $derived(packs.find(({ uuid }) => uuid === chosen))
  const filter = $derived(filterOf(chosen, choices))
  const results = live(() => filter, api.levels.search)
  const failure = $derived(packList.failure ?? results.failure)
  const total = $derived(packs.reduce((sum, { levels }) => sum + levels, 0))

  // A pack that is gone leaves all levels on show.
  $effect(() => {
    if (packList.value && !pack) chosen = ''
  })

  // The grid is drawn afresh for each search. It takes the focus unless a field or button has it.
  $effect(() => {
    const drawn = grid
    if (drawn) void untrack(firstIndex).then((index) => document.activeElement === document.body && drawn.focus(index))
  })

  async function firstIndex(): Promise<number> {
    const { view, number } = opening
    opening.view = opening.number = undefined
    if (view) return view.index
    const first = number ?? (chosen && !isNarrowed(choices) ? (await api.levels.firstUnsolved(chosen))?.number : 1)
    return (first ?? 1) - 1
  }

  function choose(uuid: string): void {
    chosen = lastPack.value = uuid
    rememberProps({ pack: uuid })
  }

  function stepPack(by: number): void {
    const uuids = ['', ...SECTIONS.flatMap((section) => packsIn(section, packs)).map(({ uuid }) => uuid)]
    const next = uuids[uuids.indexOf(chosen) + by]
    if (next !== undefined) choose(next)
  }

  /** A new search looks in every pack; choosing one then narrows it. */
  function search(text: string): void {
    if (!choices.text) chosen = ''
    choices.text = text
  }

  function remember(index: number): void {
    rememberProps({ pack: chosen, view: { choices: $state.snapshot(choices), index } })
  }

  if (opening.pack) lastPack.value = opening.pack

  useCommands(BROWSE_COMMANDS, {
    pasteLevels: async () => imports.start({ text: await api.app.readClipboard() }),
    levelDetails: {
      run: () => (detailed = focused),
      disabledBecause: () => focused === undefined && 'disabled.noLevelChosen',
    },
    nextPack: () => stepPack(1),
    previousPack: () => stepPack(-1),
  })
</script>

<Page
  title={t('library.title')}
  subtitle={packList.value && t('library.totals', { levels: total, packs: packs.length })}
>
  {#snippet actions()}
    <CommandButton name="solutions" icon={Trophy} />
    <CommandButton name="importPacks" icon={Download} label={t('library.import')} kind="plain" />
  {/snippet}

  <div class="library">
    <div class="stack side">
      <SearchField label={t('library.searchField')} bind:value={() => choices.text, search} />
      <PackList {packs} {chosen} onchoose={choose} medalsByPack={medalsByPack.value ?? {}} />
      <ParSearchNote />
    </div>
    <section class="card" aria-label={pack?.title ?? t('library.allLevels')}>
      <div class="stack bars">
        {#if pack}<PackBar {pack} {packs} medals={medalsByPack.value?.[pack.uuid]?.medals} />{:else}<h2>
            {t('library.allLevels')}
          </h2>{/if}
        <LevelFilters bind:choices matches={isNarrowed(choices) ? results.value?.length : undefined} />
      </div>
      {#if failure}
        <EmptyState icon={TriangleAlert} title={t('library.unreadable')} text={failure} />
      {:else if results.value?.length === 0}
        <EmptyState icon={SearchX} title={isNarrowed(choices) ? t('library.noMatch') : t('library.noLevels')}>
          {#if isNarrowed(choices)}
            <Button onclick={() => (choices = { ...NO_CHOICES })}>{t('library.clearFilters')}</Button>
          {/if}
        </EmptyState>
      {:else if results.value}
        {#key results.query}
          <LevelGrid
            results={results.value}
            acrossPacks={!results.query?.pack}
            bind:this={grid}
            bind:focused
            onvisit={remember}
            ondetails={(card) => (detailed = card)}
          />
        {/key}
      {/if}
    </section>
  </div>
</Page>

{#if detailed}<LevelDialog place={detailed} onclose={() => (detailed = undefined)} />{/if}

<style>
  .library {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(10rem, 27%, 19rem) minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 0;
    padding: 0 var(--space-3) var(--space-3);
  }

  .side {
    gap: var(--space-2);
    padding-top: var(--space-1);
  }

  section {
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
  }

  .bars {
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  /* The packs go above the levels, and the screen scrolls. */
  @container screen (width < 36rem) {
    .library {
      flex: none;
      grid-template: 11rem minmax(calc(100vh - 1rem), auto) / minmax(0, 1fr);
    }
  }
</style>
