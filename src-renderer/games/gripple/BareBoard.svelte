<script lang="ts">
  import type { BareBoardProps } from '../../play/scratch/bare-board'
  import GrippleBoard from './GrippleBoard.svelte'

  let { session, frame }: BareBoardProps = $props()
</script>

{#snippet board()}<GrippleBoard {session} />{/snippet}

{@render frame({ board })}
