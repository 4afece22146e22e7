<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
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
  import { playSuggestion } from '../difficulty/suggest'
  import { openLevel } from '../open'
  import ParSearchNote from '../pars/ParSearchNote.svelte'
  import { BROWSE_COMMANDS, SUGGEST_COMMANDS } from './commands'
  import { imports } from './import/imports.svelte'
  import { filterOf, isNarrowed, NO_CHOICES, type Choices } from './levels/choices'
  import LevelDialog from './levels/LevelDialog.svelte'
  import LevelFilters from './levels/LevelFilters.svelte'
  import LevelList from './levels/LevelList.svelte'
  import { orderBy } from './levels/orders'
  import { live } from './live.svelte'
  import MarkCommands from './marks/MarkCommands.svelte'
  import { sectionsOf, sortPacks, type PackOrder } from './packs/pack-sections'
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
  const view = setting<'thumbnails' | 'table'>('sokoban.libraryView', 'thumbnails')
  const levelOrder = setting('sokoban.levelOrder', orderBy('place'))
  const packOrder = setting<PackOrder>('sokoban.packOrder', 'own')

  let chosen = $state(opening.pack ?? lastPack.value)
  let choices = $state({ ...(opening.view?.choices ?? NO_CHOICES) })
  let focused = $state.raw<LevelCard>()
  let detailed = $state.raw<LevelCard>()
  let list = $state<LevelList>()
  let focusedIndex = 0

  const packList = live(
    () => undefined,
    () => api.packs.list(),
  )
  const medalsByPack = live(
    () => undefined,
    () => api.pars.medalsByPack(),
  )
  const difficulties = live(
    () => packOrder.value,
    async (order) => (order === 'difficulty' ? api.packs.difficulties() : {}),
  )
  const packs = $derived(packList.value ?? [])
  const sections = $derived(sectionsOf(sortPacks(packs, packOrder.value, difficulties.value ?? {})))
  const asTable = $derived(view.value === 'table')
  const pack = $derived(packs.find(({ uuid }) => uuid === chosen))
  const filter = $derived(filterOf(chosen, choices))
  const results = live(
    () => ({ filter, order: levelOrder.value }),
    ({ filter, order }) => api.levels.search({ ...filter, order }),
  )
  const shownFilter = $derived(results.query?.filter)
  const failure = $derived(packList.failure ?? results.failure)
  const total = $derived(packs.reduce((sum, { levels }) => sum + levels, 0))

  // A pack that is gone leaves all levels on show.
  $effect(() => {
    if (packList.value && !pack) chosen = ''
  })

  // The list is drawn afresh for each search. It takes the focus unless a field or button has it.
  $effect(() => {
    const drawn = list
    focusedIndex = 0
    if (drawn) void untrack(firstIndex).then((index) => document.activeElement === document.body && drawn.focus(index))
  })

  async function firstIndex(): Promise<number> {
    const { view, number } = opening
    opening.view = opening.number = undefined
    if (view) return view.index
    const seeksUnsolved = chosen && !isNarrowed(choices) && levelOrder.value.by === 'place'
    const place = number ? { pack: chosen, number } : seeksUnsolved && (await api.levels.firstUnsolved(chosen))
    const level = place ? await api.levels.details(place).catch(() => undefined) : undefined
    return (level && results.value?.indexOf(level.handle)) ?? 0
  }

  function choose(uuid: string): void {
    chosen = lastPack.value = uuid
    rememberProps({ pack: uuid })
  }

  function stepPack(by: number): void {
    const uuids = ['', ...sections.flatMap(({ packs }) => packs).map(({ uuid }) => uuid)]
    const next = uuids[uuids.indexOf(chosen) + by]
    if (next !== undefined) choose(next)
  }

  /** A new search looks in every pack; choosing one then narrows it. */
  function search(text: string): void {
    if (!choices.text) chosen = ''
    choices.text = text
  }

  function remember(index: number): void {
    focusedIndex = index
    rememberProps({ pack: chosen, view: { choices: $state.snapshot(choices), index } })
  }

  function switchView(): void {
    view.value = asTable ? 'thumbnails' : 'table'
    list?.focus(focusedIndex)
  }

  if (opening.pack) lastPack.value = opening.pack

  useCommands(BROWSE_COMMANDS, {
    pasteLevels: async () => imports.start({ text: await api.app.readClipboard() }),
    levelDetails: {
      run: () => (detailed = focused),
      disabledBecause: () => focused === undefined && 'disabled.noLevelChosen',
    },
    tableView: { run: switchView, checked: () => asTable },
    nextPack: () => stepPack(1),
    previousPack: () => stepPack(-1),
  })
  useCommands(SUGGEST_COMMANDS, { suggestLevel: () => playSuggestion(openLevel) })
</script>

<Page
  title={t('library.title')}
  subtitle={packList.value && t('library.totals', { levels: total, packs: packs.length })}
>
  {#snippet actions()}
    <CommandButton name="suggestLevel" icon={Lightbulb} label={t('suggest.short')} show="fit" />
    <CommandButton name="solutions" icon={Trophy} />
    <CommandButton name="importPacks" icon={Download} label={t('library.import')} kind="plain" />
  {/snippet}

  <div class="library">
    <div class="stack side">
      <SearchField label={t('library.searchField')} bind:value={() => choices.text, search} />
      <PackList
        {sections}
        bind:order={packOrder.value}
        {chosen}
        onchoose={choose}
        medalsByPack={medalsByPack.value ?? {}}
      />
      <ParSearchNote />
    </div>
    <section class="card" aria-label={pack?.title ?? t('library.allLevels')}>
      <div class="stack bars">
        {#if pack}<PackBar
            {pack}
            {packs}
            isSorted={packOrder.value !== 'own'}
            medals={medalsByPack.value?.[pack.uuid]?.medals}
          />{:else}<h2>
            {t('library.allLevels')}
          </h2>{/if}
        <LevelFilters
          bind:choices
          bind:order={levelOrder.value}
          {asTable}
          matches={isNarrowed(choices) ? results.value?.length : undefined}
        />
      </div>
      {#if failure}
        <EmptyState icon={TriangleAlert} title={t('library.unreadable')} text={failure} />
      {:else if results.value?.length === 0}
        <EmptyState icon={SearchX} title={isNarrowed(choices) ? t('library.noMatch') : t('library.noLevels')}>
          {#if isNarrowed(choices)}
            <Button onclick={() => (choices = { ...NO_CHOICES })}>{t('library.clearFilters')}</Button>
          {/if}
        </EmptyState>
      {:else if results.value && results.query}
        {#key shownFilter}
          <LevelList
            results={results.value}
            filter={results.query.filter}
            {asTable}
            bind:order={levelOrder.value}
            bind:this={list}
            bind:focused
            onvisit={remember}
            ondetails={(card) => (detailed = card)}
          />
        {/key}
      {/if}
    </section>
  </div>
</Page>

<MarkCommands level={list && focused} isFavourite={focused?.favourite} ifNone="disabled.noLevelChosen" />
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
