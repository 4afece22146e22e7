<script lang="ts">
  import type { PackSummary } from '@shared/games/sokoban/library'
  import { t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import Dialog from '../../../../ui/Dialog.svelte'
  import { live } from '../live.svelte'
  import Notes from '../Notes.svelte'
  import PackEncoding from './PackEncoding.svelte'

  let { pack, onclose }: { pack: PackSummary; onclose: () => void } = $props()

  const details = live(() => pack.uuid, api.packs.details)
  const counts = $derived({ levels: pack.levels, solved: pack.solvedByPlayer })
  const broken = $derived(pack.levels - pack.playable)
</script>

<Dialog title={pack.title} width="36rem" {onclose}>
  <div class="selectable">
    {#if pack.author}<p>{t('library.byAuthor', { author: pack.author })}</p>{/if}
    <p>
      {broken > 0 ? t('library.packSizeWithBroken', { ...counts, broken }) : t('library.packSize', counts)}
    </p>
  </div>
  {#if details.value}
    {const { notes, claimed, unclaimed, source } = $derived(details.value)}
    <Notes text={notes} --notes-height="16rem" />
    {#if source.kept && source.encoding}
      <PackEncoding pack={pack.uuid} encoding={source.encoding} />
    {:else if pack.kind === 'imported' && !source.encoding}
      <p class="soft small">
        {t('library.encodingUnknown')}
      </p>
    {/if}
    {#if pack.kind !== 'built-in' && claimed + unclaimed > 0}
      <h3>{t('library.importedSolutions')}</h3>
      <p class="small">
        {t('library.claimedSolutions', { claimed, unclaimed })}
      </p>
      <div class="row">
        <Button disabled={unclaimed === 0} onclick={() => api.packs.setSolutionsMine({ pack: pack.uuid, mine: true })}>
          {t('library.claimAll')}
        </Button>
        <Button disabled={claimed === 0} onclick={() => api.packs.setSolutionsMine({ pack: pack.uuid, mine: false })}>
          {t('library.claimNone')}
        </Button>
      </div>
    {/if}
  {/if}
  {#snippet actions()}
    <Button kind="primary" data-autofocus onclick={onclose}>{t('library.done')}</Button>
  {/snippet}
</Dialog>
