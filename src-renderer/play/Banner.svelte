<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Icon } from '../ui/icon'

  /** A message for the strip under the board, such as a result. */
  interface Props {
    tone?: 'good' | 'bad' | 'warn' | 'info'
    icon?: Icon
    /** In place of an icon, and larger, such as a medal. */
    emblem?: Snippet
    title?: string
    text?: string
    /** A second, smaller line. */
    detail?: string
    /** Its buttons. */
    children?: Snippet
  }

  let { tone = 'info', icon: Picture, emblem, title, text, detail, children }: Props = $props()
</script>

<div class="banner {tone}" role="status">
  {#if Picture}<span class="icon"><Picture aria-hidden={true} /></span>{/if}
  {#if emblem}<span class="emblem">{@render emblem()}</span>{/if}
  <p>
    {#if title}<strong>{title}</strong>{/if}
    {text}
    {#if detail}<span class="small detail">{detail}</span>{/if}
  </p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .banner {
    --tone: var(--accent);
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 2.875rem;
    padding: 0.3125rem 0.3125rem 0.3125rem var(--space-4);
    border-radius: 0.875rem;
    background: var(--accent-soft);
    animation: arrive calc(2 * var(--quick)) ease-out;
  }

  .good {
    --tone: var(--good);
    background: var(--good-soft);
  }

  .bad {
    --tone: var(--bad);
    background: var(--bad-soft);
  }

  .warn {
    --tone: var(--warn);
    background: var(--warn-soft);
  }

  .icon {
    display: grid;
    color: var(--tone);
    font-size: var(--text-large);
  }

  .emblem {
    display: grid;
    font-size: 2rem;
  }

  p {
    padding-right: var(--space-3);
    line-height: 1.2;
  }

  strong {
    margin-right: var(--space-1);
    color: var(--tone);
    font-size: var(--text-large);
    font-weight: 800;
  }

  .detail {
    display: block;
  }

  .row {
    flex: none;
    max-width: 62vw;
    gap: var(--space-1);
  }

  @keyframes arrive {
    from {
      translate: 0 0.5rem;
    }
  }

  @container style(--cramped: true) {
    .banner {
      min-height: 0;
      padding-block: var(--space-1);
    }

    .icon,
    .row :global(kbd) {
      display: none;
    }

    p {
      padding: 0;
    }
  }
</style>
