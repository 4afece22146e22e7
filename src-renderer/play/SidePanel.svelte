<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import { useDismissal } from '../input/dismissal.svelte'
  import Button from '../ui/Button.svelte'

  interface Props {
    title: string
    /** Names the close button, as in "Close review". */
    closeLabel: string
    onclose: () => void
    children: Snippet
  }

  let { title, closeLabel, onclose, children }: Props = $props()

  useDismissal({ dismiss: () => onclose() })
</script>

<section class="card" aria-label={title}>
  <div class="head">
    <h2>{title}</h2>
    <Button kind="quiet" icon={X} label={closeLabel} onclick={onclose} />
  </div>
  <div class="stack body">{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    width: min(21rem, 45%);
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }

  .body {
    flex: 1 1 0;
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow: auto;
  }

  .body > :global(*) {
    flex-shrink: 0;
  }
</style>
