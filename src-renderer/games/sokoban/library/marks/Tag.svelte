<script lang="ts">
  let { tag }: { tag: string } = $props()
</script>

<span class="small ellipsis" translate="no">{tag}</span>

<style>
  span {
    max-width: 100%;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--accent-soft);
    font-weight: 600;
  }
</style>
