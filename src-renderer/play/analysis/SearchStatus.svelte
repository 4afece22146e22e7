<!-- A few words on a search, with one button that stops it or starts it, and so keeps the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import Button from '../../ui/Button.svelte'
  import Progress from '../../ui/Progress.svelte'

  interface Props {
    /** Names the search, while it runs. */
    busy?: string
    /** The label of the button that starts it, if there is more to find. */
    offer?: string
    onstart: () => void
    onstop: () => void
    children: Snippet
  }

  let { busy, offer, onstart, onstop, children }: Props = $props()
</script>

<div class="row">
  <div class="words soft small">
    {@render children()}
    {#if busy}<Progress label={busy} />{/if}
  </div>
  {#if busy || offer}
    <Button onclick={({ detail: clicks }) => clicks <= 1 && (busy ? onstop() : onstart())}>
      {busy ? t('analysis.stop') : offer}
    </Button>
  {/if}
</div>

<style>
  .row {
    min-height: var(--control-height);
  }

  .words {
    flex: 1 1 5rem;
  }
</style>
