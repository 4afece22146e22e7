<script lang="ts">
  import type { BareBoardProps } from '../../../play/scratch/bare-board'
  import Board from '../board/Board.svelte'
  import { getChallengeView } from './contexts'

  let props: BareBoardProps = $props()

  const play = getChallengeView()
</script>

{#snippet board()}<Board {play} />{/snippet}

{@render props.frame({ board })}
