<!-- A sign about the point (0, 0) of an SVG, with a radius of 10. Each has a shape of its own, as well as a colour. -->
<script lang="ts" module>
  import type { Grade } from '@shared/grades'

  export type SignKind = Grade | 'fault' | 'played'

  const DISC = 'M-9 0a9 9 0 0 1 18 0a9 9 0 0 1-18 0z'
  const EXCLAMATION = 'M0-4.5v5M0 4.6v.1'
  /** The same in both themes, since they lie on boards of any colour. */
  const SIGNS: Record<SignKind, { shape: string; glyph: string; face: string; ink: string }> = {
    best: {
      shape: 'M0-11.5l3.6 6.7 7.5 1.4-5.2 5.5 1 7.6L0 6.4l-6.9 3.3 1-7.6-5.2-5.5 7.5-1.4z',
      glyph: '',
      face: '#0d8a43',
      ink: '#fff',
    },
    good: { shape: DISC, glyph: 'M-4.2.3l3 3 5.4-6', face: '#1478b8', ink: '#fff' },
    inaccurate: { shape: 'M0-10L10.5 8h-21z', glyph: 'M-3 2.5h6', face: '#f5c531', ink: '#4a3600' },
    mistake: { shape: 'M0-11L11 0 0 11-11 0z', glyph: EXCLAMATION, face: '#e06a0c', ink: '#fff' },
    lost: { shape: 'M-8-8H8V8H-8z', glyph: 'M-3.6-3.6l7.2 7.2m0-7.2l-7.2 7.2', face: '#c2203b', ink: '#fff' },
    unknown: { shape: DISC, glyph: 'M-2.8-2.6a2.8 2.8 0 1 1 2.8 3M0 4.8v.1', face: '#e9ebef', ink: '#585f6e' },
    fault: { shape: DISC, glyph: EXCLAMATION, face: '#e11d48', ink: '#fff' },
    played: {
      shape: DISC,
      glyph: 'M-1.4-3a1.4 1.4 0 0 1 2.8 0a1.4 1.4 0 0 1-2.8 0M-3.8 4.6a3.9 3 0 0 1 7.6 0z',
      face: '#8b3fd9',
      ink: '#fff',
    },
  }
</script>

<script lang="ts">
  /** With a `heading`, in degrees clockwise from the right, it has a pointer. */
  let { kind, heading }: { kind: SignKind; heading?: number } = $props()

  const { shape, glyph, face, ink } = $derived(SIGNS[kind])
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  {#if heading !== undefined}
    <path
      d="M12-5.5L19 0l-7 5.5z"
      transform="rotate({heading})"
      fill="#232936"
      stroke="#fff"
      stroke-width="2.6"
      paint-order="stroke"
    />
  {/if}
  <path d={shape} fill="none" stroke="#232936" stroke-opacity="0.35" stroke-width="5" />
  <path d={shape} fill={face} stroke="#fff" stroke-width="3.4" paint-order="stroke" />
  <path d={glyph} fill="none" stroke={ink} stroke-width="2.4" />
</g>
