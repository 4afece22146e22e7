<script lang="ts">
  import PaintBucket from '@lucide/svelte/icons/paint-bucket'
  import Pencil from '@lucide/svelte/icons/pencil'
  import SquareDashed from '@lucide/svelte/icons/square-dashed'
  import { t } from '@shared/messages'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import { SYMMETRIES, type Symmetry } from './symmetry'

  let { symmetry = $bindable() }: { symmetry: Symmetry } = $props()
</script>

<div class="row" role="group" aria-label={t('editor.modes')}>
  <CommandButton name="drawMode" icon={Pencil} />
  <CommandButton name="fillMode" icon={PaintBucket} />
  <CommandButton name="selectMode" icon={SquareDashed} />
  <select aria-label={t('editor.symmetry')} bind:value={symmetry}>
    {#each SYMMETRIES as each (each)}<option value={each}>{t(`editor.symmetry.${each}`)}</option>{/each}
  </select>
</div>

<style>
  .row {
    justify-content: center;
    gap: var(--space-1);
  }

  .row :global(button) {
    padding-inline: var(--space-2);
  }
</style>
