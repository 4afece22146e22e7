<script lang="ts">
  import PracticeSummary from './PracticeSummary.svelte'
  import { Sitting } from './sitting.svelte'
  import SittingView from './SittingView.svelte'

  let sitting = $state.raw<Sitting>()
</script>

{#if sitting && !sitting.isFinished}
  <SittingView {sitting} />
{:else}
  <PracticeSummary finished={sitting} onstart={(keys) => (sitting = new Sitting(keys))} />
{/if}
