<script lang="ts">
  import { untrack } from 'svelte'
  import type { BareBoardProps } from '../../play/scratch/bare-board'
  import { BoardInput } from './board-input.svelte'
  import GroupCaption from './GroupCaption.svelte'
  import SameGameBoard from './SameGameBoard.svelte'
  import Tally from './Tally.svelte'

  let { session, frame }: BareBoardProps = $props()

  const input = new BoardInput(untrack(() => session))
</script>

{#snippet board()}<SameGameBoard {session} {input} />{/snippet}
{#snippet status()}<Tally facts={session.state.facts} />{/snippet}
{#snippet caption()}<GroupCaption {session} {input} />{/snippet}

{@render frame({ board, status, caption })}
