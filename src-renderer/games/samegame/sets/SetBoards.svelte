<!-- One set: its totals, its boards, and what can be done to it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Play from '@lucide/svelte/icons/play'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { MAX_SET_TITLE } from '@shared/board-sets'
  import { t } from '@shared/messages'
  import { api } from '../../../bridge'
  import { useCommands } from '../../../input/live-commands.svelte'
  import BoardTile from '../../../play/targets/BoardTile.svelte'
  import BoardTiles from '../../../play/targets/BoardTiles.svelte'
  import { infoOf } from '../../../state/app-info'
  import { liveOn } from '../../../state/live.svelte'
  import { go } from '../../../state/navigation.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import ConfirmRemoval from '../../../ui/ConfirmRemoval.svelte'
  import CoverButton from '../../../ui/CoverButton.svelte'
  import RenameDialog from '../../../ui/RenameDialog.svelte'
  import { SET_COMMANDS } from './commands'
  import SetTotals from './SetTotals.svelte'

  let { uuid }: { uuid: string } = $props()

  const info = infoOf('samegame')
  const stored = liveOn(
    'progressChanged',
    () => uuid,
    (set) => api.boardSets.get({ set }),
  )
  const set = $derived(stored.value)
  let dialog = $state<'rename' | 'remove'>()

  function play(number: number): void {
    go('set-board', { game: info.name, set: uuid, number })
  }

  function close(): void {
    dialog = undefined
  }

  useCommands(SET_COMMANDS, {
    playSet: () => play(set?.next ?? 1),
    renameSet: () => (dialog = 'rename'),
    removeSet: () => (dialog = 'remove'),
  })
</script>

{#if set}
  <section class="card">
    <div class="row head">
      <h2 class="ellipsis" translate="no">{set.title}</h2>
      <CommandButton name="renameSet" icon={Pencil} show="icon" />
      <CommandButton name="removeSet" icon={Trash} show="icon" />
      <CommandButton name="playSet" icon={Play} kind="primary" />
    </div>
    <SetTotals {set} />
    <BoardTiles>
      {#each set.boards as record, index (index)}
        {const number = index + 1}
        {const { title } = $derived(record)}
        <BoardTile {info} {record}>
          {#snippet heading()}
            {#if title}
              <span class="soft">{number}</span> <span translate="no">{title}</span>
            {:else}
              {t('sets.board', { number })}
            {/if}
          {/snippet}
          <CoverButton
            label={title ? t('sets.playTitledBoard', { number, title }) : t('sets.playBoard', { number })}
            onclick={() => play(number)}
          />
        </BoardTile>
      {/each}
    </BoardTiles>
  </section>

  {#if dialog === 'rename'}
    <RenameDialog
      title={t('sets.renameTitle')}
      label={t('sets.titleField')}
      name={set.title}
      maxLength={MAX_SET_TITLE}
      onrename={(title) => api.boardSets.rename({ set: uuid, title })}
      onclose={close}
    />
  {:else if dialog === 'remove'}
    <ConfirmRemoval
      title={t('sets.removeTitle', { title: set.title })}
      text={t('sets.removeText')}
      onremove={() => api.boardSets.remove({ set: uuid })}
      onclose={close}
    />
  {/if}
{/if}

<style>
  section {
    padding: var(--space-2);
    overflow: auto;
  }

  .head {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
  }

  h2 {
    flex: 1 1 6rem;
  }

  section :global(li:hover) {
    background: var(--hover);
  }
</style>
