<!-- A line with markers. It is SVG and text, so it follows the theme and the text size without being redrawn. -->
<script lang="ts">
  import ChartMarker, { type MarkerStyle } from './ChartMarker.svelte'

  interface Props {
    /** Describes the chart to a screen reader. */
    label: string
    /** A CSS length. */
    height: string
    /** The ends of the x axis. */
    span: [number, number]
    /** The horizontal grid lines, lowest first. The first and the last are the ends of the y axis. */
    ticks: { y: number; label?: string }[]
    /** A point without a `y` leaves a gap. */
    line: { x: number; y?: number }[]
    /** Keeps each value until the next point. */
    stepped?: boolean
    markers: (MarkerStyle & { x: number; y: number; title?: string })[]
    /** The x of a dashed vertical line. */
    cursor?: number
    /** Ranges of x to shade in red. */
    shades?: { from: number; to: number; caption: string }[]
    /** Called with the x under a click. */
    onpick?: (x: number) => void
  }

  let { label, height, span, ticks, line, stepped, markers, cursor, shades = [], onpick }: Props = $props()

  /** Per cent of the width, so that a shade at the very end still shows. */
  const LEAST_SHADE = 4

  const [low, high] = $derived([ticks[0].y, ticks[ticks.length - 1].y])
  /** Per cent from the left, and from the top. */
  const leftOf = (x: number): number => (100 * (x - span[0])) / (span[1] - span[0] || 1)
  const topOf = (y: number): number => (100 * (high - y)) / (high - low || 1)
  const path = $derived(
    line
      .map(({ x, y }, index) => {
        if (y === undefined) return ''
        if (line[index - 1]?.y === undefined) return `M${leftOf(x)} ${topOf(y)}h0`
        return stepped ? `H${leftOf(x)}V${topOf(y)}` : `L${leftOf(x)} ${topOf(y)}`
      })
      .join(''),
  )

  function pick(event: PointerEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect()
    onpick?.(span[0] + ((event.clientX - left) / width) * (span[1] - span[0]))
  }
</script>

<div class="chart" style:height>
  <div class="soft small scale" aria-hidden="true">
    {#each ticks as tick (tick.y)}<span>{tick.label}</span>{/each}
  </div>
  <div class={['plot', { clickable: onpick }]} role="img" aria-label={label} onpointerdown={pick}>
    {#each shades as { from, to, caption } (from)}
      <span
        class="shade small"
        style:left="{Math.min(leftOf(from), leftOf(to) - LEAST_SHADE)}%"
        style:right="{100 - leftOf(to)}%"
      >
        <b>{caption}</b>
      </span>
    {/each}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {#each ticks as { y } (y)}<path class="grid" d="M0 {topOf(y)}H100" />{/each}
      {#if cursor !== undefined}<path class="cursor" d="M{leftOf(cursor)} 0V100" />{/if}
      <path class="line" d={path} />
    </svg>
    {#each markers as { x, y, title, ...style }, index (index)}
      <span class="marker" style:left="{leftOf(x)}%" style:top="{topOf(y)}%" {title}><ChartMarker {...style} /></span>
    {/each}
  </div>
</div>

<style>
  .chart {
    display: flex;
    gap: var(--space-2);
  }

  .scale {
    display: flex;
    flex-direction: column-reverse;
    justify-content: space-between;
    text-align: right;
  }

  .plot {
    position: relative;
    flex: 1;
    /* Half a line of the scale, so that each grid line meets the middle of its label. */
    margin: 0.5625rem var(--space-1);
  }

  .clickable {
    cursor: pointer;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: var(--line);
  }

  .cursor {
    stroke: var(--text-soft);
    stroke-dasharray: 3 3;
  }

  .line {
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
    /* A point between two gaps shows as a dot. */
    stroke-linecap: round;
  }

  .shade {
    position: absolute;
    inset-block: 0;
    display: flex;
    align-items: center;
    justify-content: end;
    background: var(--bad-soft);
  }

  /* Above the grid lines. It is centred, or sticks out to the left of a narrow shade. */
  b {
    z-index: 1;
    margin-inline: auto;
    white-space: nowrap;
    background: inherit;
    color: var(--bad);
    font-weight: 700;
  }

  .marker {
    position: absolute;
    translate: -50% -50%;
  }
</style>
