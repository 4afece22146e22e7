<!-- A level's difficulty, or why it has none. -->
<script lang="ts">
  import type { LevelCard } from '@shared/games/sokoban/library-search'
  import { t } from '@shared/messages'
  import DifficultyMeter from './DifficultyMeter.svelte'

  let { difficulty }: Pick<LevelCard, 'difficulty'> = $props()
</script>

{#if difficulty}
  <span class="soft">{t('table.column.difficulty')}</span>
  <DifficultyMeter {difficulty} />
{:else}
  <span class="soft">{t(difficulty === null ? 'difficulty.impossible' : 'difficulty.unrated')}</span>
{/if}
