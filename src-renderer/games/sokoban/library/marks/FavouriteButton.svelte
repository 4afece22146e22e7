<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
  import type { LevelCard } from '@shared/games/sokoban/library-search'
  import { t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import FavouriteStar from './FavouriteStar.svelte'

  let { level }: { level: LevelCard } = $props()
</script>

{#if level.key}
  <button
    type="button"
    aria-label={t('marks.favouriteLevel', { title: level.title })}
    title={t('marks.favourite')}
    aria-pressed={level.favourite}
    onclick={() => api.marks.toggleFavourite(level.key!)}
  >
    {#if level.favourite}<FavouriteStar />{:else}<Star aria-hidden={true} />{/if}
  </button>
{/if}

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--line-strong);
    outline-offset: -0.1875rem;
    cursor: pointer;
  }

  button:hover {
    background: var(--hover);
  }
</style>
