<!-- What the coach points at, drawn over any board's canvas. -->
<script lang="ts">
  import type { PlacedStep } from '@shared/grades'
  import type { CanvasSize } from '../../ui/BoardCanvas.svelte'
  import type { GameSession } from '../game-session.svelte'
  import type { BoardGeometry, Point } from './geometry'
  import Pointer from './Pointer.svelte'
  import PreviewFrame from './PreviewFrame.svelte'
  import Sign, { type SignKind } from './Sign.svelte'

  let { session, size, geometry }: { session: GameSession; size: CanvasSize; geometry: BoardGeometry } = $props()

  /** In CSS pixels. */
  const LINE_WIDTH = { least: 1.5, most: 4.5 }
  const SIGN_RADIUS = { least: 6, most: 20 }
  /** More outlines than this get no signs, which would hide the board. */
  const MAX_SIGNS = 60
  const WHOLE_PLANE = 'M-9999-9999H9999V9999H-9999z'

  const { atFault = [], highlighted = [], destination = [], played, pointed, isExample } = $derived(session.shownMarks)
  const { tile, left, top } = $derived(geometry.placement)
  const pixel = $derived(size.ratio / tile)
  const lineWidth = $derived(Math.min(Math.max(0.06, LINE_WIDTH.least * pixel), LINE_WIDTH.most * pixel))
  // A reason is easier to see alone. The best steps are drawn last, on top.
  const grades = $derived(atFault.length > 0 || session.demonstrating ? [] : session.grades.toReversed())

  function pathOf(cells: number[]): string {
    return geometry.outlinesOf(cells).reduce((whole, { path }) => whole + path, '')
  }

  function cornersOf(cells: number[]): Point[] {
    const corners = geometry.outlinesOf(cells).flatMap(({ corner }) => corner ?? [])
    return corners.length > MAX_SIGNS ? [] : corners
  }

  function placing({ x, y }: Point, radius: number): string {
    const legible = Math.min(Math.max(radius, SIGN_RADIUS.least * pixel), SIGN_RADIUS.most * pixel, 0.6)
    return `translate(${x} ${y}) scale(${legible / 10})`
  }
</script>

{#snippet line(path: string, isFilled = false)}
  <path class="casing" d={path} stroke-width={1.9 * lineWidth} />
  <path class={['line', { filled: isFilled }]} d={path} stroke-width={lineWidth} />
{/snippet}

{#snippet move(step: PlacedStep)}
  {const arrow = $derived(geometry.arrowOf?.(step))}
  {@render line(pathOf(step.place.piece))}
  {#if arrow}
    {const { path, tip, heading } = $derived(arrow)}
    {@render line(path)}
    <path class="head" d="M-.1-.13L.12 0-.1.13z" transform="translate({tip.x} {tip.y}) rotate({heading})" />
  {/if}
{/snippet}

{#snippet signs(cells: number[], kind: SignKind)}
  {#each cornersOf(cells) as corner, index (index)}
    <g transform={placing(corner, 0.19)}><Sign {kind} /></g>
  {/each}
{/snippet}

{#if !session.animating}
  <svg viewBox="0 0 {size.width} {size.height}" aria-hidden="true">
    <g transform="translate({left} {top}) scale({tile})" style:--dashes="{1.6 * lineWidth} {2.4 * lineWidth}">
      <!-- Otherwise the signs are lost among the pieces' own shapes. -->
      {#if grades.length > 0 && !geometry.fadesItself && highlighted.length === 0}
        <path class="veil light" d={WHOLE_PLANE} />
      {/if}
      {#if atFault.length > 0}
        <g data-mark="atFault" data-cells={atFault.join(' ')}>
          {#if !geometry.fadesItself}<path class="veil" d={WHOLE_PLANE + pathOf(atFault)} />{/if}
          {@render line(pathOf(atFault))}
          {@render signs(atFault, 'fault')}
        </g>
      {/if}
      {#if played}
        <g data-mark="played" data-cells={played.place.piece.join(' ')}>
          {@render move(played)}
          {@render signs(played.place.piece, 'played')}
        </g>
      {/if}
      {#if highlighted.length > 0}
        <g data-mark="highlighted" data-cells={highlighted.join(' ')}>
          {#if !geometry.fadesItself && atFault.length === 0}
            <path class="veil light" d={WHOLE_PLANE + pathOf([...new Set([...highlighted, ...destination])])} />
          {/if}
          <path class="glow" d={pathOf(highlighted)} stroke-width={4 * lineWidth} />
          {@render line(pathOf(highlighted))}
        </g>
      {/if}
      {#if destination.length > 0}
        <g data-mark="destination" data-cells={destination.join(' ')}>
          {#each destination as cell (cell)}
            {const { x, y } = $derived(geometry.centreOf(cell))}
            {@render line(`M${x - 0.3} ${y}a.3 .3 0 0 1 .6 0a.3 .3 0 0 1-.6 0z`)}
            {@render line(`M${x - 0.08} ${y}a.08 .08 0 0 1 .16 0a.08 .08 0 0 1-.16 0z`, true)}
          {/each}
        </g>
      {/if}
      {#if pointed}
        {#key pointed}
          <g data-mark="pointed" data-cells={pointed.place.piece.join(' ')}>
            {@render move(pointed)}
            <g transform={placing(geometry.badgeOf(pointed), 0.3)}><Pointer /></g>
          </g>
        {/key}
      {/if}
      {#each grades as step, index (index)}
        {const badge = $derived(geometry.badgeOf(step))}
        {#if badge.tail}<path class="tail" d={badge.tail} stroke-width={lineWidth / 2} />{/if}
        <g transform={placing(badge, badge.radius)} data-grade={step.grade} data-step={step.moves.join(' ')}>
          <Sign kind={step.grade} heading={badge.heading} />
        </g>
      {/each}
    </g>
  </svg>
{/if}
{#if session.demonstrating}<PreviewFrame {isExample} onleave={() => session.demonstrate()} />{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  [data-mark] {
    color: #e08600;
    animation: appear calc(2 * var(--quick)) ease-out;
  }

  [data-mark='atFault'] {
    color: #e11d48;
  }

  [data-mark='played'] {
    color: #8b3fd9;
  }

  [data-mark='played'] .line {
    stroke-dasharray: var(--dashes);
  }

  .veil {
    fill: var(--page);
    fill-opacity: 0.7;
    fill-rule: evenodd;
  }

  .light {
    fill-opacity: 0.5;
  }

  .casing {
    stroke: #fff;
  }

  .line {
    stroke: currentColor;
  }

  .filled,
  .head {
    fill: currentColor;
  }

  .head {
    stroke: #fff;
    stroke-width: 0.05;
    paint-order: stroke;
  }

  .glow {
    stroke: #ffc53d;
    stroke-opacity: 0.5;
  }

  .tail {
    stroke: var(--text-soft);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
