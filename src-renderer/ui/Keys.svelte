<!-- Stands in a sentence for what to press, on the device in use. A command with nothing bound is given by name. -->
<script lang="ts">
  import { bindingLabels } from '../input/binding-labels.svelte'
  import { labelOf, type Command } from '../input/command'

  let { of }: { of: Command | Command[] } = $props()
</script>

{#each [of].flat() as command, index (command.id)}
  {const [label] = $derived(bindingLabels(command))}
  {index > 0 ? ' ' : ''}{#if label}<kbd>{label}</kbd>{:else}“{labelOf(command)}”{/if}
{/each}
