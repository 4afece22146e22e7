<script lang="ts">
  import { untrack } from 'svelte'
  import { useDismissal } from '../../../input/dismissal.svelte'
  import type { BareBoardProps } from '../../../play/scratch/bare-board'
  import Keys from '../../../ui/Keys.svelte'
  import Sentence from '../../../ui/Sentence.svelte'
  import Board from '../board/Board.svelte'
  import { RUN_COMMANDS } from '../commands'
  import { useMoveCommands, useViewCommands } from './board-commands'
  import { LevelView } from './level-view.svelte'

  let props: BareBoardProps = $props()

  const session = untrack(() => props.session)
  const play = new LevelView(session, { level: { rows: session.header.id.split('|'), title: '', key: '', bests: {} } })

  useMoveCommands(play)
  useViewCommands(play)
  useDismissal({ isOpen: () => play.picker.picked !== undefined, dismiss: () => play.picker.clear(), onBoard: true })
</script>

{#snippet board()}<Board {play} />{/snippet}
{#snippet keys()}<Keys of={RUN_COMMANDS} />{/snippet}
{#snippet status()}
  {#if play.isReverse}<p class="small"><Sentence code="sokoban.caption.pull" {keys} /></p>{/if}
{/snippet}

{@render props.frame({ board, status })}
