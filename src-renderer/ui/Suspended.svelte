<script lang="ts">
  import type { Snippet } from 'svelte'
  import { suspendCommandsWithin } from '../input/live-commands.svelte'

  /** While `when` holds, the screen within keeps all its state, but is hidden and takes no input. */
  let { when, children }: { when: boolean; children: Snippet } = $props()

  suspendCommandsWithin(() => when)

  $effect.pre(() => {
    if (!when) return
    const { title } = document
    return () => (document.title = title)
  })
</script>

<div inert={when}>{@render children()}</div>

<style>
  div {
    display: contents;
  }

  /* It keeps its size, so that a board keeps its zoom and scroll. */
  [inert] {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    visibility: hidden;
  }
</style>
