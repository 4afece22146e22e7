<script lang="ts">
  import { api } from '../../bridge'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Progress from '../../ui/Progress.svelte'

  /** Most boards are generated sooner than this, and show nothing. */
  const PATIENCE_MS = 700

  let slow = $state(false)

  $effect(() => {
    const timer = setTimeout(() => (slow = true), PATIENCE_MS)
    return () => clearTimeout(timer)
  })
</script>

{#if slow}
  <Dialog title="Making a board" width="22rem" onclose={() => api.games.cancel()}>
    <Progress label="Making a board" />
    {#snippet actions()}<Button onclick={() => api.games.cancel()}>Cancel</Button>{/snippet}
  </Dialog>
{/if}
