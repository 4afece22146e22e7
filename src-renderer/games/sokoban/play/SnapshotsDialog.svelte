<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash'
  import type { Snapshot } from '@shared/games/sokoban/library'
  import { t } from '@shared/messages'
  import { api } from '../../../bridge'
  import { notify } from '../../../state/notices.svelte'
  import Button from '../../../ui/Button.svelte'
  import { dayOf } from '../../../ui/dates'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/Field.svelte'
  import ListButton from '../../../ui/ListButton.svelte'
  import { switchDirection, type LevelHost } from './level-commands'
  import type { LevelView } from './level-view.svelte'

  let { play, host, onclose }: { play: LevelView; host: LevelHost; onclose: () => void } = $props()

  let snapshots = $state.raw<Snapshot[]>()
  let renaming = $state.raw<Snapshot>()
  let removing = $state.raw<Snapshot>()
  let name = $state('')
  let field = $state<HTMLInputElement>()
  const suggestedName = $derived(
    renaming?.name ?? t('sokoban.snapshots.suggestedName', { count: play.session.state.ply }),
  )

  async function refresh(): Promise<void> {
    snapshots = (await api.snapshots.list({ session: play.session.id })).toReversed()
    renaming = removing = undefined
    name = ''
    field?.focus()
  }

  async function save(): Promise<void> {
    const chosen = name.trim() || suggestedName
    if (renaming) return api.snapshots.rename({ uuid: renaming.uuid, name: chosen }).then(refresh)
    await api.snapshots.save({ session: play.session.id, name: chosen })
    notify(t('sokoban.snapshots.saved', { name: chosen }), 'good')
    onclose()
  }

  async function load({ uuid, reverse }: Snapshot): Promise<void> {
    const opening = reverse === play.isReverse ? play.session : switchDirection(host)
    onclose()
    await (await opening)?.act((at) => api.snapshots.load({ ...at, uuid }))
  }

  function rename(snapshot: Snapshot): void {
    renaming = snapshot
    name = snapshot.name
    field?.focus()
  }

  function remove(snapshot: Snapshot): void {
    if (removing === snapshot) void api.snapshots.remove({ uuid: snapshot.uuid }).then(refresh)
    else removing = snapshot
  }

  $effect(() => void refresh())
</script>

<Dialog title={t('sokoban.snapshots.title')} width="32rem" {onclose} onsubmit={save}>
  <Field label={renaming ? t('sokoban.snapshots.newName') : t('sokoban.snapshots.saveAs')}>
    {#snippet children(attributes)}
      <div class="line">
        <input bind:this={field} bind:value={name} maxlength="200" placeholder={suggestedName} {...attributes} />
        <Button kind="primary" type="submit">{t(renaming ? 'common.rename' : 'common.save')}</Button>
      </div>
    {/snippet}
  </Field>

  {#if snapshots?.length === 0}
    <p class="soft">{t('sokoban.snapshots.none')}</p>
  {:else if snapshots}
    <ul aria-label={t('sokoban.snapshots.list')}>
      {#each snapshots as snapshot (snapshot.uuid)}
        {const title = $derived(snapshot.name || t('sokoban.snapshots.unnamed'))}
        <li class="line">
          <ListButton onclick={() => load(snapshot)}>
            <span class="words">
              <strong class="ellipsis" translate="no">{title}</strong>
              <span class="soft small">
                {t(snapshot.reverse ? 'sokoban.snapshots.reverseDetails' : 'sokoban.snapshots.details', {
                  count: snapshot.ply,
                  day: dayOf(snapshot.createdAt),
                })}
              </span>
            </span>
          </ListButton>
          <Button
            kind="quiet"
            icon={Pencil}
            label={t('sokoban.snapshots.rename', { name: title })}
            onclick={() => rename(snapshot)}
          />
          <Button
            kind={removing === snapshot ? 'danger' : 'quiet'}
            icon={Trash}
            label={t(removing === snapshot ? 'sokoban.snapshots.reallyDeleteNamed' : 'sokoban.snapshots.delete', {
              name: title,
            })}
            children={removing === snapshot ? confirmation : undefined}
            onclick={() => remove(snapshot)}
          />
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

{#snippet confirmation()}{t('sokoban.snapshots.reallyDelete')}{/snippet}

<style>
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .line > :global(:first-child) {
    flex: 1;
    min-width: 0;
  }

  ul {
    margin: 0 calc(-1 * var(--space-3));
    padding: 0;
  }

  .words {
    display: grid;
    padding: var(--space-1) 0;
  }
</style>
