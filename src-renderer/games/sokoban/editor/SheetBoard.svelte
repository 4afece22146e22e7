<script lang="ts">
  import { gridOfRows } from '@shared/games/sokoban/board'
  import BoardCanvas, { pointOf, type CanvasSize } from '../../../ui/BoardCanvas.svelte'
  import { currentSkin } from '../drawing/current-skin.svelte'
  import { Mark } from '../drawing/marks'
  import { BoardPainter, cellAt } from '../drawing/painter'
  import type { Pencil } from './pencil.svelte'
  import { rowsOfSheet } from '@shared/games/sokoban/sheet'
  import { placeSheet, scrollToShow } from './view'

  const RIGHT_BUTTON = 2

  let { pencil, faults }: { pencil: Pencil; faults: readonly number[] } = $props()

  let board: HTMLElement
  let size = $state.raw<CanvasSize>()
  let scroll = $state.raw({ x: 0, y: 0 })
  let easel: { painter: BoardPainter; size: CanvasSize } | undefined

  const sheet = $derived(pencil.sheet)
  const grid = $derived(gridOfRows(rowsOfSheet(sheet)))
  const placement = $derived(size && placeSheet(sheet, size, scroll))

  /** Takes the focus, so that Space draws, and scrolls to the cursor. */
  export function showCursor(): void {
    board.focus()
    if (size && placement) scroll = scrollToShow(pencil.cursor, sheet, size, placement)
  }

  function draw(context: CanvasRenderingContext2D, size: CanvasSize): void {
    if (!placement) return
    if (easel?.size !== size) easel = { painter: new BoardPainter(context), size }
    const marks = new Uint8Array(grid.cells.length)
    for (const cell of faults) marks[cell] = Mark.fault
    marks[pencil.cursor] |= Mark.aim
    easel.painter.paint({ grid, skin: currentSkin(), placement, marks })
  }

  /** Whether the pointer is on the sheet. */
  function follow(event: PointerEvent): boolean {
    const { x, y } = pointOf(event)
    const cell = placement && cellAt(sheet, placement, x, y)
    if (cell !== undefined && cell !== pencil.cursor) pencil.moveTo(cell)
    return cell !== undefined
  }

  function press(event: PointerEvent): void {
    if ((event.button !== 0 && event.button !== RIGHT_BUTTON) || !follow(event)) return
    ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
    pencil.press(event.shiftKey ? 'rectangle' : 'freehand', event.button === RIGHT_BUTTON ? 'floor' : pencil.tool)
  }

  function pan({ deltaX, deltaY }: WheelEvent): void {
    if (!size || !placement) return
    scroll = { x: deltaX * size.ratio - placement.left, y: deltaY * size.ratio - placement.top }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="board" role="application" aria-label="Drawing board" tabindex="0" bind:this={board}>
  {#if size && placement}
    {const { ratio } = $derived(size)}
    <div
      class="paper"
      data-sheet="{sheet.width}x{sheet.height}"
      style:--tile="{placement.tile / ratio}px"
      style:left="{placement.left / ratio}px"
      style:top="{placement.top / ratio}px"
      style:width="{(placement.tile * sheet.width) / ratio}px"
      style:height="{(placement.tile * sheet.height) / ratio}px"
    ></div>
  {/if}
  <BoardCanvas
    label="A sheet of {sheet.width} by {sheet.height} squares"
    {draw}
    bind:size
    onpointerdown={press}
    onpointermove={follow}
    onlostpointercapture={() => pencil.release()}
    onwheel={pan}
  />
</div>

<style>
  .board {
    position: relative;
    flex: 1;
    min-height: 10rem;
    overflow: hidden;
    border-radius: var(--radius);
    cursor: crosshair;
  }

  .board:focus-visible {
    outline-width: 0.125rem;
    outline-offset: 0;
  }

  .paper {
    --rule: var(--line) 1px, transparent 0;
    position: absolute;
    background: linear-gradient(var(--rule)), linear-gradient(to right, var(--rule)), var(--surface);
    background-size: var(--tile) var(--tile);
    box-shadow: inset -1px -1px var(--line);
  }
</style>
