<!-- A grade's sign, as it is on the board, to stand beside words. -->
<script lang="ts">
  import type { Grade } from '@shared/grades'
  import Sign from './Sign.svelte'

  let { grade }: { grade: Grade } = $props()
</script>

<svg viewBox="-14 -14 28 28" aria-hidden="true"><Sign kind={grade} /></svg>

<style>
  svg {
    flex: none;
    width: 1.6em;
    height: 1.6em;
  }
</style>
