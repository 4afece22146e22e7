<script lang="ts">
  import { t } from '@shared/messages'
  import { api } from '../../bridge'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Progress from '../../ui/Progress.svelte'

  /** Most boards are generated sooner than this, and show nothing. */
  const SHOW_AFTER_MS = 700

  let slow = $state(false)

  $effect(() => {
    const timer = setTimeout(() => (slow = true), SHOW_AFTER_MS)
    return () => clearTimeout(timer)
  })
</script>

{#if slow}
  <Dialog title={t('play.generating')} width="22rem" onclose={() => api.games.cancel()}>
    <Progress label={t('play.generating')} />
    {#snippet actions()}<Button onclick={() => api.games.cancel()}>{t('common.cancel')}</Button>{/snippet}
  </Dialog>
{/if}
