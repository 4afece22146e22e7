<script lang="ts">
  import { untrack } from 'svelte'
  import type { PackSummary } from '@shared/games/sokoban/library'
  import { t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import Dialog from '../../../../ui/Dialog.svelte'
  import Field from '../../../../ui/Field.svelte'

  let { pack, onclose }: { pack: PackSummary; onclose: () => void } = $props()
  let title = $state(untrack(() => pack.title))

  async function rename(): Promise<void> {
    await api.packs.rename({ pack: pack.uuid, title })
    onclose()
  }
</script>

<Dialog title={t('library.renameTitle')} {onclose} onsubmit={rename}>
  <Field label={t('library.packTitle')}>
    {#snippet children(attributes)}
      <input maxlength="300" bind:value={title} onfocus={(event) => event.currentTarget.select()} {...attributes} />
    {/snippet}
  </Field>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit" disabled={!title.trim()}>{t('common.rename')}</Button>
  {/snippet}
</Dialog>
