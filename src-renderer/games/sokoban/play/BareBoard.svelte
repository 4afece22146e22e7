<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import { useDismissal } from '../../../input/dismissal.svelte'
  import type { BareBoardProps } from '../../../play/scratch/bare-board'
  import Board from '../board/Board.svelte'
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
{#snippet status()}
  {#if play.isReverse}<strong>{t('sokoban.mode.reverse')}</strong>{/if}
{/snippet}

{@render props.frame({ board, status })}
