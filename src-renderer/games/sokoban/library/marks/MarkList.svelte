<script lang="ts">
  import type { LevelMarks } from '@shared/games/sokoban/marks'
  import { t } from '@shared/messages'
  import FavouriteStar from './FavouriteStar.svelte'
  import Tag from './Tag.svelte'

  let { marks }: { marks: LevelMarks } = $props()
</script>

{#if marks.favourite || marks.tags.length > 0}
  <div class="row">
    {#if marks.favourite}<FavouriteStar /><span class="unseen">{t('marks.favourite')}</span>{/if}
    {#each marks.tags as tag (tag)}<Tag {tag} />{/each}
  </div>
{/if}
