<script lang="ts">
  let { text }: { text: string } = $props()

  /** Laying out more would stall the window. An export still holds all of it. */
  const MOST_SHOWN = 20_000
</script>

{#if text}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="small selectable" role="note" translate="no" tabindex="0">
    {text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text}
  </div>
{/if}

<style>
  div {
    flex: none;
    max-height: var(--notes-height, 7rem);
    overflow: auto;
    color: var(--text-soft);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
