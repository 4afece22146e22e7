<script lang="ts">
  import type { Snippet } from 'svelte'
  import ListButton from '../../../ui/ListButton.svelte'

  interface Props {
    name: string
    /** How it plays. */
    manner: string
    isCurrent: boolean
    onclick: () => void
    badge: Snippet
    children?: Snippet
  }

  let { name, manner, isCurrent, onclick, badge, children }: Props = $props()
</script>

<ListButton summary={name} aria-current={isCurrent} data-autofocus={isCurrent || undefined} {onclick}>
  <span class="badge" translate="no">{@render badge()}</span>
  <span class="who">
    <strong>{name}</strong>
    <span class="soft small">{manner}</span>
  </span>
  {@render children?.()}
</ListButton>

<style>
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    font-size: 2.75rem;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  .soft {
    font-weight: 500;
  }
</style>
