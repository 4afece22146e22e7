<script lang="ts">
  import type { Grid } from '@shared/game'
  import { rowsOfGrid } from '@shared/games/sokoban/board'
  import Thumbnail from './drawing/Thumbnail.svelte'
  import { SAMPLE_LEVEL } from './drawing/sample-level'

  let { grid }: { grid?: Grid } = $props()
</script>

<div><Thumbnail rows={grid ? rowsOfGrid(grid) : SAMPLE_LEVEL} /></div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>
