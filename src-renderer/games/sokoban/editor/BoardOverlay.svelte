<!-- What the editor draws over its squares. One unit is one square. -->
<script lang="ts">
  import type { DrawingTool } from './drawing-tool.svelte'
  import type { MarkedFindings } from './draft-checker.svelte'
  import { centreOf, withImages } from './symmetry'

  let { drawingTool, findings }: { drawingTool: DrawingTool; findings?: MarkedFindings } = $props()

  const { grid, symmetry, selection } = $derived(drawingTool)
  const [x, y] = $derived(centreOf(grid, symmetry))
  const isTurn = $derived(symmetry === 'halfTurn' || symmetry === 'quarterTurn')
  const axes = $derived(
    (symmetry === 'topBottom' ? '' : `M${x} 0V${grid.height}`) +
      (symmetry === 'leftRight' ? '' : `M0 ${y}H${grid.width}`),
  )
  const images = $derived(
    drawingTool.mode === 'select' || drawingTool.tool === 'player'
      ? []
      : withImages(grid, [drawingTool.cursor], symmetry).filter((cell) => cell !== drawingTool.cursor),
  )

  function onEach(cells: readonly number[], shape: string): string {
    return cells.map((cell) => `M${cell % grid.width} ${Math.floor(cell / grid.width)}${shape}`).join('')
  }
</script>

{#snippet line(kind: string, d: string)}
  <path class="halo" {d} />
  <path class={kind} {d} />
{/snippet}

<svg viewBox="0 0 {grid.width} {grid.height}" aria-hidden="true">
  {#if findings}
    {@render line('finding', onEach(findings.unusedFloor, 'm.2 .55l.35 -.35m-.3 .55l.5 -.5m-.3 .55l.35 -.35'))}
    {@render line('finding', onEach(findings.unmovedBoxes, 'm.06 .5a.44 .44 0 0 0 .88 0a.44 .44 0 0 0 -.88 0'))}
  {/if}
  {#if symmetry !== 'none'}
    {@render line(isTurn ? 'dotted' : 'dashed', axes)}
    {#if isTurn}{@render line('solid', `M${x} ${y}m.35 0a.35 .35 0 1 1 -.35 -.35m-.12 -.14l.14 .14l-.14 .14`)}{/if}
    {@render line('dotted', onEach(images, 'm.1 .1h.8v.8h-.8z'))}
  {/if}
  {#if selection.area}
    {const { left, top, width, height } = $derived(selection.area)}
    {const outline = $derived(`M${left} ${top}h${width}v${height}h${-width}z`)}
    <path class="tint" d={outline} data-selection="{left},{top} {width}x{height}" />
    {@render line(selection.isLifted ? 'solid' : 'dashed', outline)}
  {/if}
</svg>

<style>
  /* The colours are fixed, as the skins' are, and a white edge keeps them clear on any skin. */
  svg {
    --ink: #2447c5;
    display: block;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .halo {
    stroke: #fffc;
    stroke-width: 4;
  }

  .dashed {
    stroke-dasharray: 7 6;
  }

  .dotted {
    stroke-dasharray: 1 4;
  }

  .finding {
    stroke: #a21caf;
  }

  .tint {
    fill: var(--ink);
    fill-opacity: 0.16;
    stroke: none;
  }
</style>
