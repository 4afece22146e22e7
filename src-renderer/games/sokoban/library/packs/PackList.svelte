<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import LayoutGrid from '@lucide/svelte/icons/layout-grid'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { VList } from 'virtua/svelte'
  import type { PackSummary } from '@shared/games/sokoban/library'
  import { t } from '@shared/messages'
  import CommandButton from '../../../../ui/CommandButton.svelte'
  import ListButton from '../../../../ui/ListButton.svelte'
  import Progress from '../../../../ui/Progress.svelte'

  interface Props {
    packs: PackSummary[]
    /** A UUID, or the empty string for all levels. */
    chosen: string
    onchoose: (uuid: string) => void
  }

  let { packs, chosen, onchoose }: Props = $props()
  let list = $state<VList<PackSummary>>()

  const place = $derived(packs.findIndex(({ uuid }) => uuid === chosen))
  $effect(() => {
    if (place >= 0) list?.scrollToIndex(place, { align: 'nearest' })
  })
</script>

<nav aria-label={t('library.packs')}>
  <ListButton aria-current={chosen === ''} onclick={() => onchoose('')}>
    <LayoutGrid aria-hidden={true} />{t('library.allLevels')}
  </ListButton>
  <div class="packs">
    <VList data={packs} getKey={({ uuid }) => uuid} bind:this={list}>
      {#snippet children({ uuid, title, playable, solvedByPlayer })}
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
            </span>
          </span>
        </ListButton>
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
    grid-column: 1 / -1;
  }
</style>
