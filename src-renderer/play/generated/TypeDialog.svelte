<script lang="ts">
  import { t } from '@shared/messages'
  import { liveCommand, runCommand } from '../../input/live-commands.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ListButton from '../../ui/ListButton.svelte'
  import type { GameSession } from '../game-session.svelte'

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props()

  function choose(command: string): void {
    onclose()
    runCommand(command)
  }
</script>

<Dialog title={t('play.typeOfGame')} width="24rem" {onclose}>
  <div>
    {#each session.info.presets as { label, params } (params)}
      {const current = $derived(params === session.header.params)}
      <ListButton
        aria-current={current}
        data-autofocus={current || undefined}
        onclick={() => choose(`preset:${params}`)}
      >
        {t(label)}
      </ListButton>
    {/each}
    {#if liveCommand('custom')}<ListButton onclick={() => choose('custom')}>{t('play.custom')}</ListButton>{/if}
  </div>
</Dialog>
