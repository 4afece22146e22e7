<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import LayoutGrid from '@lucide/svelte/icons/layout-grid'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { untrack } from 'svelte'
  import { VList } from 'virtua/svelte'
  import type { PackSummary } from '@shared/games/sokoban/library'
  import type { PackMedals } from '@shared/games/sokoban/par'
  import { formatNumber, t } from '@shared/messages'
  import CommandButton from '../../../../ui/CommandButton.svelte'
  import ListButton from '../../../../ui/ListButton.svelte'
  import MedalTally from '../../../../ui/MedalTally.svelte'
  import Progress from '../../../../ui/Progress.svelte'
  import { packsIn, SECTIONS, type Section } from './pack-sections'

  interface Props {
    packs: PackSummary[]
    medalsByPack: Record<string, PackMedals | undefined>
    /** A UUID, or the empty string for all levels. */
    chosen: string
    onchoose: (uuid: string) => void
  }

  let { packs, medalsByPack, chosen, onchoose }: Props = $props()
  let list = $state<VList<Section | PackSummary>>()
  const folded = $state({ yours: false, builtIn: false })

  const rows = $derived(
    packsIn('yours', packs).length === 0
      ? packs
      : SECTIONS.flatMap((section) => [section, ...(folded[section] ? [] : packsIn(section, packs))]),
  )
  const keyOf = (row: Section | PackSummary): string => (typeof row === 'string' ? row : row.uuid)
  const placeInLibrary = $derived(packs.findIndex(({ uuid }) => uuid === chosen))

  // Folding a section does not scroll.
  $effect(() => {
    const place = placeInLibrary < 0 ? -1 : untrack(() => rows).findIndex((row) => keyOf(row) === chosen)
    if (place >= 0) list?.scrollToIndex(place, { align: 'nearest' })
  })
</script>

{#snippet heading(section: Section)}
  {const Chevron = $derived(folded[section] ? ChevronRight : ChevronDown)}
  <ListButton aria-expanded={!folded[section]} onclick={() => (folded[section] = !folded[section])}>
    <span class="soft small heading">
      <Chevron aria-hidden={true} />
      <span class="ellipsis">{t(`library.section.${section}`)}</span>
      {formatNumber(packsIn(section, packs).length)}
    </span>
  </ListButton>
{/snippet}

{#snippet packRow({ uuid, title, playable, solvedByPlayer }: PackSummary)}
  {const medals = $derived(medalsByPack[uuid]?.medals)}
  <ListButton
    aria-current={chosen === uuid}
    summary={t('library.packSummary', { title, solved: solvedByPlayer, playable })}
    onclick={() => onchoose(uuid)}
  >
    <span class="pack">
      <span class="ellipsis" translate="no" {title}>{title}</span>
      <span class="soft small count">
        {#if playable > 0 && solvedByPlayer === playable}<CircleCheck color="var(--good)" />{/if}
        {t('library.packFraction', { solved: solvedByPlayer, playable })}
      </span>
      <span class="bar">
        <Progress label={t('library.solved')} fraction={solvedByPlayer / (playable || 1)} />
        {#if medals}<span class="soft small"><MedalTally {medals} /></span>{/if}
      </span>
    </span>
  </ListButton>
{/snippet}

<nav aria-label={t('library.packs')}>
  <ListButton aria-current={chosen === ''} onclick={() => onchoose('')}>
    <LayoutGrid aria-hidden={true} />{t('library.allLevels')}
  </ListButton>
  <div class="packs">
    <VList data={rows} getKey={keyOf} bind:this={list}>
      {#snippet children(row)}
        {#if typeof row === 'string'}{@render heading(row)}{:else}{@render packRow(row)}{/if}
      {/snippet}
    </VList>
  </div>
  <div class="tools">
    <CommandButton name="raisePack" icon={ArrowUp} show="icon" />
    <CommandButton name="lowerPack" icon={ArrowDown} show="icon" />
    <CommandButton name="renamePack" icon={Pencil} show="icon" />
    <CommandButton name="removePack" icon={Trash} show="icon" />
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .packs {
    flex: 1;
  }

  .tools {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
  }

  .tools:has(:global(button)) {
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }

  .heading {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    font-weight: 800;
  }

  .pack {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-1) 0 var(--space-2);
  }

  .count {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-weight: 600;
  }

  .bar {
    --accent: var(--good);
    display: grid;
    grid-auto-flow: column;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
  }

  .bar > span {
    display: flex;
    line-height: 1;
  }
</style>
