<!-- An opponent's element as an atom, 1em high, with its electrons in their shells. -->
<script lang="ts">
  import type { Opponent } from '@shared/games/atoms/opponents'

  let { opponent }: { opponent: Opponent } = $props()

  const SHELLS = [
    { radius: 13, room: 2, inner: 0 },
    { radius: 17.5, room: 8, inner: 2 },
    { radius: 22, room: 8, inner: 10 },
  ]
  /** The colours run from green at the foot of the ladder, through blue, to red. */
  const HUE = { first: 140, step: 17 }

  const shells = $derived(
    SHELLS.map(({ radius, room, inner }) => ({ radius, electrons: Math.min(room, opponent.rung - inner) })).filter(
      ({ electrons }) => electrons > 0,
    ),
  )
  const reach = $derived(shells[shells.length - 1].radius + 2.5)
</script>

<svg
  viewBox="{-reach} {-reach} {2 * reach} {2 * reach}"
  style:--hue={HUE.first + HUE.step * opponent.rung}
  aria-hidden="true"
>
  {#each shells as { radius, electrons }, shell (radius)}
    <circle class="shell" r={radius} />
    {#each { length: electrons }, electron}
      <circle r="1.9" cy={-radius} transform="rotate({(360 * electron) / electrons + 45 + 22.5 * shell})" />
    {/each}
  {/each}
  <circle r="10" />
  <text y="4">{opponent.symbol}</text>
</svg>

<style>
  svg {
    --colour: light-dark(oklch(0.48 0.13 var(--hue)), oklch(0.8 0.12 var(--hue)));
    flex: none;
    width: 1em;
    height: 1em;
    fill: var(--colour);
  }

  .shell {
    fill: none;
    stroke: var(--colour);
    stroke-opacity: 0.45;
    stroke-width: 0.8;
  }

  text {
    fill: var(--surface);
    font-size: 11.5px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
