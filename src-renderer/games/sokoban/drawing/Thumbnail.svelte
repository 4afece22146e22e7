<!-- A picture of a level, as large as fits its parent, which must have a size of its own. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { currentSkin } from './current-skin.svelte'
  import type { Skin } from './skin'
  import { paintSoon } from './paint-queue'
  import { paintThumbnail } from './paint-thumbnail'

  interface Props {
    /** XSB rows, playable or not. */
    rows: readonly string[]
    /** The player's own, if not given. */
    skin?: Skin
    /** Without one, the picture is decoration to a screen reader. */
    label?: string
  }

  const { rows, skin, label }: Props = $props()
  let canvas: HTMLCanvasElement
  let width = $state(0)
  let height = $state(0)

  $effect(() => {
    if (width === 0 || height === 0) return
    const picture = [[...rows], skin ?? currentSkin(), { width, height }] as const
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
