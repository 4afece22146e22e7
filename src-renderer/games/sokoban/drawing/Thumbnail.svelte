<!-- A picture of a level, as large as fits its parent, which must have a size of its own. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { artFor, getPackOnScreen } from './pack-art.svelte'
  import type { Art } from './skin'
  import { paintSoon } from './paint-queue'
  import { paintThumbnail } from './paint-thumbnail'

  interface Props {
    /** XSB rows, playable or not. */
    rows: readonly string[]
    /** The UUID of the level's pack; by default, of the one being played. */
    pack?: string
    /** In place of the player's skin or the pack's look. */
    skin?: Art
    /** Without one, the picture is decoration to a screen reader. */
    label?: string
  }

  const { rows, pack, skin, label }: Props = $props()
  const packOnScreen = getPackOnScreen()
  let canvas: HTMLCanvasElement
  let width = $state(0)
  let height = $state(0)

  $effect(() => {
    if (width === 0 || height === 0) return
    const picture = [[...rows], skin ?? artFor(pack ?? packOnScreen()), { width, height }] as const
    return paintSoon(() => untrack(() => paintThumbnail(canvas, ...picture)))
  })

  // Frees its pixels now. The garbage collector would let those of hundreds of thumbnails pile up.
  onMount(() => {
    const mounted = canvas
    return () => (mounted.width = 0)
  })
</script>

<div role={label ? 'img' : undefined} aria-label={label} bind:clientWidth={width} bind:clientHeight={height}>
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
