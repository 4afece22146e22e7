<!-- Lays out the table's columns, alike in its heading, its levels and its totals. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements'

  let { children, ...rest }: HTMLAttributes<HTMLDivElement> = $props()
</script>

<div role="row" {...rest}>{@render children?.()}</div>

<style>
  div {
    display: grid;
    grid-template-columns:
      2.4em minmax(3.4em, 0.1fr) minmax(8em, 1fr) repeat(2, minmax(4em, 0.14fr)) minmax(5.6em, 0.2fr)
      repeat(2, minmax(4.2em, 0.2fr)) minmax(4.8em, 0.2fr) minmax(5.4em, 0.22fr);
    align-items: center;
    min-height: 2.25rem;
    font-variant-numeric: tabular-nums;
  }

  div > :global(*) {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-1);
    min-width: 0;
    padding-right: var(--space-2);
    white-space: nowrap;
  }

  div > :global(:first-child) {
    padding: 0;
  }

  div > :global(.title) {
    justify-content: flex-start;
    padding-left: var(--space-3);
  }
</style>
