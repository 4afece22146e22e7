<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'

  /**
   * A transparent button that covers its positioned parent, for a card or row that shows more than a button's name should
   * say. What lies under it stays ordinary text to a screen reader.
   */
  interface Props extends HTMLButtonAttributes {
    label: string
  }

  let { label, ...rest }: Props = $props()
</script>

<button type="button" aria-label={label} {...rest}></button>

<style>
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    border-radius: inherit;
    background: none;
    outline-offset: -0.1875rem;
    scroll-margin: var(--space-2);
    cursor: pointer;
  }
</style>
