<script lang="ts">
  import type { BareBoardProps } from '../../play/scratch/bare-board'
  import GrippleBoard from './GrippleBoard.svelte'
  import TurnButtons from './TurnButtons.svelte'

  let { session, frame }: BareBoardProps = $props()
</script>

{#snippet board()}<GrippleBoard {session} />{/snippet}
{#snippet caption()}<TurnButtons {session} />{/snippet}

{@render frame({ board, caption })}
