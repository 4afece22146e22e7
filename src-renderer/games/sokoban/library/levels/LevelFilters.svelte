<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import Star from '@lucide/svelte/icons/star'
  import Table from '@lucide/svelte/icons/table'
  import type { LevelOrder } from '@shared/games/sokoban/library-search'
  import { t } from '@shared/messages'
  import Button from '../../../../ui/Button.svelte'
  import CommandButton from '../../../../ui/CommandButton.svelte'
  import Filter from '../Filter.svelte'
  import { BOXES, PROGRESS, SIZES, type Choices } from './choices'
  import { orderBy, SORT_OPTIONS } from './orders'

  interface Props {
    choices: Choices
    order: LevelOrder
    /** The table's headings sort it. */
    asTable: boolean
    /** Given while anything is filtered out. */
    matches?: number
  }

  let { choices = $bindable(), order = $bindable(), asTable, matches }: Props = $props()
</script>

<div class="row small filters">
  <Filter label={t('library.progress')} options={PROGRESS} bind:value={choices.progress} />
  <Filter label={t('library.size')} options={SIZES} bind:value={choices.size} />
  <Filter label={t('library.boxes')} options={BOXES} bind:value={choices.boxes} />
  <Button
    aria-pressed={choices.duplicates}
    title={t('library.duplicatesHelp')}
    onclick={() => (choices.duplicates = !choices.duplicates)}
  >
    {t('library.duplicates')}
  </Button>
  <Button
    icon={Star}
    label={t('marks.favourites')}
    aria-pressed={choices.favourites}
    onclick={() => (choices.favourites = !choices.favourites)}
  />
  <div class="row view">
    <span class="soft" role="status">{matches === undefined ? '' : t('library.matchCount', { count: matches })}</span>
    {#if !asTable}
      <Filter
        label={t('table.sort')}
        options={SORT_OPTIONS}
        bind:value={() => order.by, (by) => (order = orderBy(by))}
      />
      <Button
        icon={order.descending ? ArrowDown : ArrowUp}
        label={t('table.reverse')}
        onclick={() => (order = { ...order, descending: !order.descending })}
      />
    {/if}
    <CommandButton name="tableView" icon={Table} kind="plain" show="icon" />
  </div>
</div>

<style>
  /* Close enough for the table's controls to fit one line of a small window. */
  .filters,
  .view {
    gap: var(--space-1);
  }

  .view {
    margin-left: auto;
  }
</style>
