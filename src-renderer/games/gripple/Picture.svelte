<script lang="ts">
  import type { Grid } from '@shared/game'
  import { t } from '@shared/messages'
  import { isDark } from '../../state/preferences.svelte'
  import BoardCanvas from '../../ui/BoardCanvas.svelte'
  import { paint } from './painter'

  let { grid }: { grid?: Grid } = $props()

  const SAMPLE = Uint8Array.of(0, 0, 1, 1, 0, 2, 0, 1, 2, 3, 1, 3, 2, 2, 3, 3)
</script>

<BoardCanvas
  label={t('gripple.picture')}
  draw={(context, size) => paint(context, size, { pegs: grid?.cells ?? SAMPLE, dark: isDark() })}
/>
