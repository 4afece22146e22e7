<!-- The key or button of each command, on the device in use, for use in a sentence. An unbound command is named. -->
<script lang="ts">
  import { t } from '@shared/messages'
  import { bindingLabels } from '../input/binding-labels.svelte'
  import { labelOf, type Command } from '../input/command'

  let { of }: { of: Command | Command[] } = $props()
</script>

{#each [of].flat() as command, index (command.id)}
  {const [label] = $derived(bindingLabels(command))}
  {index > 0 ? ' ' : ''}{#if label}<kbd>{label}</kbd>{:else}{t('keys.unboundCommand', {
      command: labelOf(command),
    })}{/if}
{/each}
