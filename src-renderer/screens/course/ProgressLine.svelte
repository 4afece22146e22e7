<!-- A bar, with the count and the medals under it. -->
<script lang="ts">
  import { t } from '@shared/messages'
  import MedalTally from '../../ui/MedalTally.svelte'
  import Progress from '../../ui/Progress.svelte'
  import type { Totals } from './totals'

  let { totals }: { totals: Totals } = $props()

  const count = $derived(t('course.count', { done: totals.done, total: totals.total }))
</script>

<div class="line small">
  <div class="bar" aria-hidden="true">
    <Progress label={count} fraction={totals.done / Math.max(1, totals.total)} />
  </div>
  <span class="soft">{count}</span>
  <MedalTally medals={totals.medals} />
</div>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1) var(--space-2);
  }

  .bar {
    width: 100%;
  }
</style>
