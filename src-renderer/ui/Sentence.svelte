<!-- A message with markup in it: a value may be a snippet, such as a key to press or a word in bold. -->
<script lang="ts" generics="Code extends MessageCode">
  import type { Snippet } from 'svelte'
  import { partsOf, type MessageCode, type MessageValue, type ValuesOf } from '@shared/messages'

  let { code, ...values }: { code: Code } & ValuesOf<Code, MessageValue | Snippet> = $props()

  const parts = $derived(partsOf<Snippet>(code, values as unknown as Record<string, MessageValue | Snippet>))
</script>

{#each parts as part, index (index)}{#if typeof part === 'string'}{part}{:else}{@render part()}{/if}{/each}
