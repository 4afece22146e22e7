<script lang="ts">
  import { untrack } from 'svelte'
  import type { BareBoardProps } from '../../play/scratch/bare-board'
  import AtomsBoard from './AtomsBoard.svelte'
  import { Match } from './match.svelte'
  import Scoreboard from './Scoreboard.svelte'

  let { session, frame }: BareBoardProps = $props()

  const match = new Match(untrack(() => session))
  match.start()
</script>

{#snippet board()}<AtomsBoard {session} {match} />{/snippet}
{#snippet status()}<Scoreboard {session} {match} />{/snippet}

{@render frame({ board, status })}
