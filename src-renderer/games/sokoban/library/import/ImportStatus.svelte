<!-- A corner card, so that play goes on while packs come in. -->
<script lang="ts">
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import Progress from '../../../../ui/Progress.svelte'
  import { imports, totalsOf } from './imports.svelte'

  const progress = $derived(imports.progress)
  const fraction = $derived(progress && progress.total > 1 ? progress.done / progress.total : undefined)
</script>

{#if imports.running}
  <section class="card running" aria-label="Import">
    <div class="stack">
      <p class="ellipsis"><strong>Importing</strong> {progress?.file.split(/[\\/]/).at(-1) ?? ''}</p>
      <Progress label="Importing" {fraction} />
    </div>
    <Button onclick={() => api.imports.cancel()}>Cancel</Button>
  </section>
{:else if imports.waiting.length > 0}
  <section class="card" aria-label="Import">
    <div role="status">
      <strong>The import has finished</strong>
      <p class="soft small">{totalsOf(imports.waiting[0].report)}</p>
    </div>
    <Button kind="primary" onclick={() => imports.showWaiting()}>Show</Button>
  </section>
{/if}

<style>
  section {
    position: fixed;
    top: 4rem;
    right: var(--space-4);
    z-index: 5;
    display: flex;
    align-items: center;
    gap: var(--space-4);
    width: min(22rem, 90vw);
    padding: var(--space-3) var(--space-4);
    box-shadow: var(--shadow-raised);
  }

  /* Most imports are over before the card would be read. */
  .running {
    animation: hold-back 300ms;
  }

  div {
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
  }

  @keyframes hold-back {
    from,
    to {
      visibility: hidden;
    }
  }
</style>
