<!-- How many of each medal, best first. Kinds with none are left out. -->
<script lang="ts">
  import { formatNumber } from '@shared/messages'
  import { MEDALS, type MedalCounts } from '@shared/progress'
  import MedalIcon from './MedalIcon.svelte'

  let { medals }: { medals: MedalCounts } = $props()
</script>

<span class="tally">
  {#each MEDALS.toReversed().filter((medal) => medals[medal] > 0) as medal (medal)}
    <span class="count"><span class="icon"><MedalIcon {medal} /></span>{formatNumber(medals[medal])}</span>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
  }

  .tally {
    gap: var(--space-2);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .count {
    gap: 0.2em;
  }

  .icon {
    font-size: 1.15em;
  }
</style>
