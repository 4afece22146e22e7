<!-- Offers names that the player has used before, to save typing them. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte'

  interface Props {
    label: string
    names: string[]
    isChosen: (name: string) => boolean
    onchoose: (name: string) => void
  }

  let { label, names, isChosen, onchoose }: Props = $props()
</script>

{#if names.length > 0}
  <div class="row small" role="group" aria-label={label}>
    {#each names as name (name)}
      <Button aria-pressed={isChosen(name)} onclick={() => onchoose(name)}>
        <span class="ellipsis" translate="no">{name}</span>
      </Button>
    {/each}
  </div>
{/if}

<style>
  div {
    --control-height: 1.75rem;
  }
</style>
