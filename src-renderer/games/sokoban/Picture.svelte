<script lang="ts">
  import type { Grid } from '@shared/game'
  import { rowsOfGrid } from '@shared/games/sokoban/board'
  import Thumbnail from './drawing/Thumbnail.svelte'
  import { SAMPLE_LEVEL } from './drawing/sample-level'

  let { grid, stage }: { grid?: Grid; stage?: string } = $props()
</script>

<div><Thumbnail rows={grid ? rowsOfGrid(grid) : SAMPLE_LEVEL} pack={stage} /></div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>
