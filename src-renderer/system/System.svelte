<script lang="ts">
  import { t } from '@shared/messages'
  import { api, on } from '../bridge'
  import { useCommands } from '../input/live-commands.svelte'
  import { currentRoute, go } from '../state/navigation.svelte'
  import { reloadSettings } from '../state/settings.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { SYSTEM_COMMANDS } from './commands'

  /** These concern the player's data, so they stay until read. */
  let unread = $state.raw<string[]>([])
  let showingBackups = $state(false)

  async function collect(): Promise<void> {
    const arrived = await api.app.takeNotices()
    unread = [...new Set([...unread, ...arrived.map((notice) => t(notice))])]
  }

  function dismiss(): void {
    unread = []
  }

  /** The screen is opened afresh, so that it holds nothing from before the merge. */
  async function showMerged(): Promise<void> {
    await reloadSettings()
    const { screen, props } = currentRoute()
    go(screen, props)
  }

  void collect()
  $effect(() => on('noticesWaiting', collect))
  $effect(() => on('merged', showMerged))

  useCommands(SYSTEM_COMMANDS, { backups: () => (showingBackups = true) })
</script>

{#if showingBackups}
  {#await import('./BackupDialog.svelte') then { default: BackupDialog }}
    <BackupDialog onclose={() => (showingBackups = false)} />
  {/await}
{/if}

{#if unread.length > 0}
  <Dialog title={t('notices.title')} onclose={dismiss} onsubmit={dismiss}>
    {#each unread as notice (notice)}<p class="selectable">{notice}</p>{/each}
    {#snippet actions()}<Button kind="primary" type="submit">{t('notices.dismiss')}</Button>{/snippet}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
