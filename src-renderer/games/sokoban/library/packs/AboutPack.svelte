<script lang="ts">
  import { counted } from '@shared/count'
  import type { PackSummary } from '@shared/games/sokoban/library'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import Dialog from '../../../../ui/Dialog.svelte'
  import { live } from '../live.svelte'
  import Notes from '../Notes.svelte'
  import PackEncoding from './PackEncoding.svelte'

  let { pack, onclose }: { pack: PackSummary; onclose: () => void } = $props()

  const details = live(() => pack.uuid, api.packs.details)
  const broken = $derived(pack.levels - pack.playable)
</script>

<Dialog title={pack.title} width="36rem" {onclose}>
  <div class="selectable">
    {#if pack.author}<p>By {pack.author}</p>{/if}
    <p>
      {counted(pack.levels, 'level')}{broken > 0 ? `, of which ${broken} cannot be played` : ''}. You have solved {pack.solvedByPlayer.toLocaleString(
        'en',
      )}.
    </p>
  </div>
  {#if details.value}
    {const { notes, claimed, unclaimed, source } = $derived(details.value)}
    <Notes text={notes} --notes-height="16rem" />
    {#if source.kept && source.encoding}
      <PackEncoding pack={pack.uuid} encoding={source.encoding} />
    {:else if pack.kind === 'imported' && !source.encoding}
      <p class="soft small">
        If titles or names look garbled, import the file again, and then choose its encoding here.
      </p>
    {/if}
    {#if pack.kind !== 'built-in' && claimed + unclaimed > 0}
      <h3>Imported solutions</h3>
      <p class="small">
        {counted(claimed, 'counts', 'count')} as your own, and {unclaimed.toLocaleString('en')} as other people’s.
      </p>
      <div class="row">
        <Button disabled={unclaimed === 0} onclick={() => api.packs.setSolutionsMine({ pack: pack.uuid, mine: true })}>
          All are mine
        </Button>
        <Button disabled={claimed === 0} onclick={() => api.packs.setSolutionsMine({ pack: pack.uuid, mine: false })}>
          None is mine
        </Button>
      </div>
    {/if}
  {/if}
  {#snippet actions()}
    <Button kind="primary" data-autofocus onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>
