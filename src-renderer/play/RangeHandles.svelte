<!-- The marked range as a band along the timeline's slider, with a handle at each end. Its parent is positioned. -->
<script lang="ts">
  import { t } from '@shared/messages'
  import type { PlyRange } from '@shared/play'
  import type { RangeEnd } from './marked-range.svelte'

  interface Props {
    range: PlyRange
    length: number
    /** Gives the place that the end could go to. */
    ondrag: (end: RangeEnd, ply: number) => number
  }

  let { range, length, ondrag }: Props = $props()

  const ENDS: RangeEnd[] = ['from', 'to']
</script>

<div class="band" style:--from={range.from / length} style:--to={range.to / length}></div>
{#each ENDS as end (end)}
  <input
    type="range"
    class={end}
    aria-label={t(`range.handle.${end}`)}
    min="0"
    max={length}
    value={range[end]}
    oninput={({ currentTarget: handle }) => (handle.valueAsNumber = ondrag(end, handle.valueAsNumber))}
    onpointerup={(event) => event.currentTarget.blur()}
  />
{/each}

<style>
  /* The browser's own thumb is 16px wide, and its centre stops half of that from each end of the track. */
  .band {
    position: absolute;
    inset: -0.25rem calc(8px + (1 - var(--to)) * (100% - 16px)) -0.25rem calc(8px + var(--from) * (100% - 16px));
    border-inline: 2px solid var(--warn);
    background: color-mix(in srgb, var(--warn) 28%, transparent);
    pointer-events: none;
  }

  input {
    position: absolute;
    top: 100%;
    left: 0;
    width: 100%;
    height: 1rem;
    margin: 0;
    outline: none;
    background: none;
    pointer-events: none;
    appearance: none;
  }

  /* Each handle lies outside the band, so that neither can cover the other. */
  input::-webkit-slider-thumb {
    width: 16px;
    height: 1rem;
    background: var(--warn);
    cursor: ew-resize;
    pointer-events: auto;
    appearance: none;
  }

  .from::-webkit-slider-thumb {
    border-radius: 0.5rem 0 0.125rem 0.5rem;
  }

  .to::-webkit-slider-thumb {
    border-radius: 0 0.5rem 0.5rem 0.125rem;
  }

  .from {
    left: -6px;
  }

  .to {
    left: 6px;
  }

  input:focus-visible::-webkit-slider-thumb {
    outline: 0.1875rem solid var(--accent);
    outline-offset: 0.125rem;
  }
</style>
