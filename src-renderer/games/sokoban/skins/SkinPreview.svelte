<!-- Shows a sprite sheet as a skin before it is kept, and lets the player correct how it is cut up. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { MAX_TILES_ACROSS, MIN_TILES } from '@shared/games/sokoban/skins'
  import { t } from '@shared/messages'
  import { api } from '../../../bridge'
  import Button from '../../../ui/Button.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/Field.svelte'
  import Toggle from '../../../ui/Toggle.svelte'
  import { loadSkin } from '../drawing/current-skin.svelte'
  import { SAMPLE_LEVEL } from '../drawing/sample-level'
  import Thumbnail from '../drawing/Thumbnail.svelte'
  import { skinId } from '../preferences'
  import type { Candidate } from './choose-sheet'
  import { gridAcross } from './sheet-layout'
  import { sheetSkin } from './sheet-skin'

  const COLUMN_CHOICES = Array.from({ length: MAX_TILES_ACROSS - MIN_TILES + 1 }, (_, index) => ({
    value: MIN_TILES + index,
    label: String(MIN_TILES + index),
  }))
  const MAX_NAME_LENGTH = 200
  const CUTS = [
    { axis: 'cutX', label: 'skins.preview.cutX' },
    { axis: 'cutY', label: 'skins.preview.cutY' },
  ] as const

  let { candidate, onclose }: { candidate: Candidate; onclose: () => void } = $props()

  let name = $state(untrack(() => candidate.name))
  const layout = $state(untrack(() => ({ ...candidate.layout })))
  let isDescribed = $state(untrack(() => candidate.description !== undefined))
  const chosen = $derived({ ...layout, description: isDescribed ? candidate.description : undefined })
  const skin = $derived(sheetSkin('preview', candidate.name, candidate.sheet, chosen))

  function setColumns(columns: number): void {
    Object.assign(layout, gridAcross(candidate.sheet.pixels, columns))
  }

  async function keep(): Promise<void> {
    const id = await api.skins.keep({
      name: name.trim().slice(0, MAX_NAME_LENGTH) || t('skins.preview.defaultName'),
      bytes: candidate.bytes,
      layout: chosen,
    })
    await loadSkin(id)
    skinId.value = id
    onclose()
  }
</script>

<Dialog title={t('skins.preview.title')} width="46rem" {onclose} onsubmit={keep}>
  <div class="columns">
    <div class="picture"><Thumbnail rows={SAMPLE_LEVEL} {skin} label={t('skins.preview.picture')} /></div>
    <div class="stack">
      <Field label={t('skins.preview.name')}>
        {#snippet children(attributes)}<input bind:value={name} maxlength={MAX_NAME_LENGTH} {...attributes} />{/snippet}
      </Field>
      {#if candidate.warning}<p class="warning" role="alert">{t(candidate.warning)}</p>{/if}
      {#if candidate.description}
        <Toggle
          label={t('skins.preview.described')}
          help={t('skins.preview.describedHelp')}
          bind:checked={isDescribed}
        />
      {/if}
      {#if !isDescribed}
        <Choice
          label={t('skins.preview.columns')}
          options={COLUMN_CHOICES}
          bind:value={() => layout.columns, setColumns}
        />
        {#each CUTS as { axis, label } (axis)}
          <Field label={t(label)} inline>
            {#snippet children(attributes)}
              <input type="range" min="0" max="100" bind:value={layout[axis]} {...attributes} />
            {/snippet}
          </Field>
        {/each}
        <Toggle label={t('skins.preview.facing')} help={t('skins.preview.facingHelp')} bind:checked={layout.facing} />
      {/if}
    </div>
  </div>

  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit">{t('skins.preview.use')}</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    align-items: center;
    gap: var(--space-5);
  }

  .picture {
    aspect-ratio: 4 / 3;
  }

  .warning {
    color: var(--bad);
    overflow-wrap: anywhere;
  }
</style>
