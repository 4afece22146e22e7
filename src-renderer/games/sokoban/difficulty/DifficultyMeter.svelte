<!-- A level's difficulty: five rising bars, one filled for each twenty points begun, and the number. -->
<script lang="ts">
  import { BEYOND_SOLVER, type Difficulty } from '@shared/games/sokoban/difficulty'
  import { formatNumber, t } from '@shared/messages'

  const BARS = 5

  let { difficulty }: { difficulty: Difficulty } = $props()

  const filled = $derived(Math.ceil((BARS * difficulty) / BEYOND_SOLVER))
  const label = $derived(difficulty === BEYOND_SOLVER ? t('difficulty.beyond') : t('difficulty.value', { difficulty }))
</script>

<span role="img" aria-label={label} title={label}>
  <svg viewBox="0 0 19 14" aria-hidden="true">
    {#each { length: BARS }, bar}
      <rect class={{ filled: bar < filled }} x={4 * bar} y={10 - 2.5 * bar} width="3" height={4 + 2.5 * bar} rx="1" />
    {/each}
  </svg>
  {formatNumber(difficulty)}
</span>

<style>
  span {
    display: inline-flex;
    align-items: baseline;
    gap: 0.35em;
    font-variant-numeric: tabular-nums;
  }

  svg {
    flex: none;
    height: 0.8em;
    fill: currentColor;
  }

  rect:not(.filled) {
    opacity: 0.2;
  }

  .filled {
    color: var(--accent);
  }
</style>
