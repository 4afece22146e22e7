<script lang="ts">
  import { untrack } from 'svelte'
  import { usesPad } from '../../input/binding-labels.svelte'
  import type { BareBoardProps } from '../../play/scratch/bare-board'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import AtomsBoard from './AtomsBoard.svelte'
  import { BOARD_COMMANDS } from './commands'
  import { Match } from './match.svelte'
  import Scoreboard from './Scoreboard.svelte'

  let { session, frame }: BareBoardProps = $props()

  const match = new Match(untrack(() => session))
  match.start()
</script>

{#snippet board()}<AtomsBoard {session} {match} />{/snippet}
{#snippet status()}<Scoreboard {session} {match} />{/snippet}
{#snippet key()}<Keys of={BOARD_COMMANDS.add} />{/snippet}
{#snippet caption()}
  <p class="soft small"><Sentence code={usesPad() ? 'atoms.captionPad' : 'atoms.captionMouse'} {key} /></p>
{/snippet}

{@render frame({ board, status, caption })}
