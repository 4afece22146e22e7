<!-- The names of the columns and rows, beside the board or at the view's edge. A square keeps its name when turned. -->
<script lang="ts">
  import { squareName } from '@shared/games/sokoban/squares'
  import type { CanvasSize } from '../../../ui/BoardCanvas.svelte'
  import type { Placement } from '../drawing/painter'
  import type { LevelView } from '../play/level-view.svelte'

  /** In CSS pixels. */
  const THICKNESS = 24
  const LEAST_SPACING = 22

  let { play, size, placement }: { play: LevelView; size: CanvasSize; placement: Placement } = $props()

  const tile = $derived(placement.tile / size.ratio)
  const [left, top] = $derived([placement.left / size.ratio, placement.top / size.ratio])

  function labels(across: boolean): { name: string; at: number }[] {
    const { viewpoint, session } = play
    const [start, count, length] = across ? [left, viewpoint.width, size.width] : [top, viewpoint.height, size.height]
    const isLettered = across === (viewpoint.quarterTurns % 2 === 0)
    const found = []
    for (let index = 0; index < count; index += Math.ceil(LEAST_SPACING / tile)) {
      const at = start + (index + 0.5) * tile
      if (at < THICKNESS || at > length / size.ratio) continue
      const cell = viewpoint.cellAt(across ? { x: index, y: 0 } : { x: 0, y: index })!
      found.push({ name: squareName(cell, session.frame.grid.width).replace(isLettered ? /\d+/ : /\D+/, ''), at })
    }
    return found
  }
</script>

<div class="rulers soft" aria-hidden="true" translate="no" style:--thickness="{THICKNESS}px">
  <div class="across" style:top="{Math.max(0, top - THICKNESS)}px">
    {#each labels(true) as { name, at } (name)}<span style:left="{at}px">{name}</span>{/each}
  </div>
  <div class="down" style:left="{Math.max(0, left - THICKNESS)}px">
    {#each labels(false) as { name, at } (name)}<span style:top="{at}px">{name}</span>{/each}
  </div>
</div>

<style>
  .rulers {
    position: absolute;
    inset: 0;
    overflow: hidden;
    font-size: 12px;
    font-weight: 700;
    pointer-events: none;
  }

  .across,
  .down {
    position: absolute;
    background: var(--page);
  }

  .across {
    width: 100%;
    height: var(--thickness);
  }

  .down {
    width: var(--thickness);
    height: 100%;
  }

  span {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }
</style>
