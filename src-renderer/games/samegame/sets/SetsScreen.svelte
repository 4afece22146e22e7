<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down'
  import LayoutGrid from '@lucide/svelte/icons/layout-grid'
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import { api } from '../../../bridge'
  import { useCommands, type Action } from '../../../input/live-commands.svelte'
  import ScreenFailure from '../../../screens/ScreenFailure.svelte'
  import { liveOn } from '../../../state/live.svelte'
  import { rememberProps } from '../../../state/navigation.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import EmptyState from '../../../ui/EmptyState.svelte'
  import ListButton from '../../../ui/ListButton.svelte'
  import Page from '../../../ui/Page.svelte'
  import { SET_COMMANDS } from './commands'
  import SetBoards from './SetBoards.svelte'

  /** The UUID of the set to show first. */
  let props: { set?: string } = $props()

  const game = 'samegame'
  const listed = liveOn(
    'progressChanged',
    () => game,
    (game) => api.boardSets.list({ game }),
  )
  let wanted = $state(untrack(() => props.set))
  const sets = $derived(listed.value ?? [])
  const place = $derived(
    Math.max(
      0,
      sets.findIndex(({ uuid }) => uuid === wanted),
    ),
  )
  const chosen = $derived(sets.at(place)?.uuid)

  function choose(set: string): void {
    wanted = set
    rememberProps({ game, set })
  }

  function step(by: number): Action {
    return { run: () => choose(sets[place + by].uuid), enabled: () => place + by in sets }
  }

  useCommands(SET_COMMANDS, { nextSet: step(1), previousSet: step(-1) })
</script>

<Page title={t('sets.title')} subtitle={t('samegame.title')}>
  {#snippet actions()}
    {#if chosen}<CommandButton name="importSet" label={t('sets.importShort')} icon={FileDown} kind="plain" />{/if}
  {/snippet}
  {#if listed.failure}
    <ScreenFailure error={listed.failure} />
  {:else if chosen}
    <div class="columns">
      <nav aria-label={t('sets.title')}>
        {#each sets as { uuid, title, done, total } (uuid)}
          <ListButton
            aria-current={uuid === chosen}
            summary={t('sets.summary', { title, done, total })}
            onclick={() => choose(uuid)}
          >
            <span class="ellipsis title" translate="no">{title}</span>
            <span class="soft small">{t('sets.fraction', { done, total })}</span>
          </ListButton>
        {/each}
      </nav>
      {#key chosen}<SetBoards uuid={chosen} />{/key}
    </div>
  {:else if listed.value}
    <EmptyState icon={LayoutGrid} title={t('sets.emptyTitle')} text={t('sets.emptyText')}>
      <CommandButton name="importSet" icon={FileDown} kind="primary" />
    </EmptyState>
  {/if}
</Page>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(8rem, 22%, 18rem) minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 0;
    padding: 0 var(--space-3) var(--space-3);
  }

  nav {
    overflow: auto;
  }

  .title {
    flex: 1;
  }
</style>
