<script lang="ts">
  import { t } from '@shared/messages'
  import { api } from '../../../bridge'
  import { liveOn } from '../../../state/live.svelte'

  const status = liveOn(
    'parSearchChanged',
    () => undefined,
    () => api.pars.status(),
  )
</script>

{#if status.value}
  <p class="soft small">{t(`par.search.${status.value.state}`, { count: status.value.levelsLeft })}</p>
{/if}

<style>
  p {
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
