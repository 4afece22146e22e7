<script lang="ts" module>
  import { SHAPES } from './shapes'

  export interface MarkerStyle {
    shape: keyof typeof SHAPES
    tone: 'good' | 'warn' | 'bad'
    hollow?: boolean
  }
</script>

<script lang="ts">
  let { shape, tone, hollow }: MarkerStyle = $props()
</script>

<svg viewBox="-1.3 -1.3 2.6 2.6" style:color="var(--{tone})"><path d={SHAPES[shape]} class={{ hollow }} /></svg>

<style>
  svg {
    display: block;
    width: 0.875rem;
    height: 0.875rem;
  }

  path {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 0.28;
  }

  .hollow {
    fill: var(--surface);
  }
</style>
