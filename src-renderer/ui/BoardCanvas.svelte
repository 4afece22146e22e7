<script lang="ts" module>
  /** In device pixels; `ratio` is how many make a CSS pixel. */
  export interface CanvasSize {
    width: number
    height: number
    ratio: number
  }

  /** Where a pointer event fell on the canvas that it was sent to, in device pixels. */
  export function pointOf(event: MouseEvent): { x: number; y: number } {
    const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect()
    return { x: (event.clientX - left) * devicePixelRatio, y: (event.clientY - top) * devicePixelRatio }
  }
</script>

<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements'

  /** A canvas that fills its positioned parent, at the device's pixel ratio. */
  interface Props extends HTMLAttributes<HTMLDivElement> {
    label: string
    /**
     * Runs again whenever any reactive state that it read changes, and at the next frame if it returns true. The canvas
     * keeps what was drawn until `size` is a new object.
     */
    draw: (context: CanvasRenderingContext2D, size: CanvasSize) => boolean | void
    size?: CanvasSize
  }

  let { label, draw, size = $bindable(), ...rest }: Props = $props()
  let context = $state.raw<CanvasRenderingContext2D | null>(null)
  let frames = $state(0)

  function fit(canvas: HTMLCanvasElement): () => void {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      canvas.width = Math.max(1, Math.round(contentRect.width * devicePixelRatio))
      canvas.height = Math.max(1, Math.round(contentRect.height * devicePixelRatio))
      context = canvas.getContext('2d')
      size = { width: canvas.width, height: canvas.height, ratio: devicePixelRatio }
    })
    observer.observe(canvas, { box: 'device-pixel-content-box' })
    return () => {
      observer.disconnect()
      // Frees its pixels now. The garbage collector would let those of dozens of boards pile up.
      canvas.width = 0
    }
  }

  $effect(() => {
    const drawn = frames
    if (!context || !size || !draw(context, size)) return
    const request = requestAnimationFrame(() => (frames = drawn + 1))
    return () => cancelAnimationFrame(request)
  })
</script>

<div role="img" aria-label={label} oncontextmenu={(event) => event.preventDefault()} {...rest}>
  <canvas {@attach fit}></canvas>
</div>

<style>
  div,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    touch-action: none;
  }
</style>
