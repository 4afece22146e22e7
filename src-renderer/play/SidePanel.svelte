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
    /** Stays in view while the rest scrolls. */
    footer?: Snippet
  }

  let { title, closeLabel, onclose, children, footer }: Props = $props()

  useDismissal({ dismiss: () => onclose() })
</script>

<section class="card" aria-label={title}>
  <div class="head">
    <h2>{title}</h2>
    <Button kind="quiet" icon={X} label={closeLabel} onclick={onclose} />
  </div>
  <div class="stack body">{@render children()}</div>
  {#if footer}<div class="row footer">{@render footer()}</div>{/if}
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

  .footer {
    padding: var(--space-2) var(--space-4) var(--space-3);
    gap: var(--space-2);
  }

  /* With little height, the heading and the footer scroll with the rest. */
  @container style(--cramped: true) {
    section {
      overflow: auto;
    }

    .body {
      flex: none;
      overflow: visible;
    }
  }
</style>
