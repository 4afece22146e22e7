<script lang="ts">
  import { celebration } from './celebration.svelte'
</script>

{#if celebration.shown}
  {#await import('./StageFinished.svelte') then { default: StageFinished }}
    {#each celebration.shown ? [celebration.shown] : [] as finished (finished)}
      <StageFinished {...finished} onclose={() => (celebration.shown = undefined)} />
    {/each}
  {/await}
{/if}
