<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat'
  import type { GameInfo } from '@shared/game'
  import { t } from '@shared/messages'
  import { api } from '../../bridge'
  import BoardTile from '../../play/targets/BoardTile.svelte'
  import BoardTiles from '../../play/targets/BoardTiles.svelte'
  import { liveOn } from '../../state/live.svelte'
  import Button from '../../ui/Button.svelte'
  import { retryScore } from './retry-score'

  const BOARDS_AT_FIRST = 12

  let { info, params }: { info: GameInfo; params: string } = $props()

  let limit = $state(BOARDS_AT_FIRST)
  const listed = liveOn(
    'progressChanged',
    () => ({ game: info.name, params, limit }),
    (query) => api.targets.list(query),
  )
</script>

{#if listed.value?.total && listed.query?.game === info.name}
  <section class="card" aria-label={t('targets.byBoard')}>
    <h2>{t('targets.byBoard')}</h2>
    <BoardTiles>
      {#each listed.value.boards as record (record.id)}
        {const latest = $derived(record.attempts.at(-1)!)}
        <BoardTile {info} {record}>
          {#snippet heading()}{t('targets.tries', { count: record.attempts.length })}{/snippet}
          <Button icon={Repeat} onclick={() => retryScore(info.name, latest.uuid)}>{t('targets.retry')}</Button>
        </BoardTile>
      {/each}
    </BoardTiles>
    {#if listed.value.total > limit}
      <Button kind="quiet" onclick={() => (limit *= 2)}>{t('scores.showMore')}</Button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    padding: var(--space-2);
  }

  h2 {
    padding: var(--space-1) var(--space-2);
  }
</style>
