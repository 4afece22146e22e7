<!-- Retry and the engine's game, for a board that is being played. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { t, type Label } from '@shared/messages'
  import { api } from '../../bridge'
  import { useCommands } from '../../input/live-commands.svelte'
  import { TARGET_COMMANDS } from '../../input/shell-commands'
  import { go } from '../../state/navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import type { GameSession } from '../game-session.svelte'
  import { liveRecord, wantEngineScore } from './board-record.svelte'

  let props: { session: GameSession } = $props()

  const session = untrack(() => props.session)
  const { game } = session.header
  const record = liveRecord(session)
  const id = $derived(session.header.id)
  const isBegun = $derived(session.state.length > 0)
  let isAsking = $state(false)

  // From the first move, so that the score is ready at the end and a board that is only looked at costs nothing.
  $effect(() => (isBegun ? wantEngineScore(game, id) : undefined))

  function whyNotOver(): Label | false {
    return (session.state.status === 'playing' || session.isRetrying) && 'targets.notOver'
  }

  function watch(): void {
    isAsking = false
    go('replay', { game, engineOn: id })
  }

  useCommands(TARGET_COMMANDS, {
    retryBoard: {
      run: () => session.act(async (at) => (whyNotOver() ? undefined : api.targets.retry(at))),
      disabledBecause: whyNotOver,
    },
    watchEngine: {
      run: () => (session.hasHadHelp ? watch() : (isAsking = true)),
      disabledBecause: () => whyNotOver() || (!record.value?.engine && 'targets.noEngineGame'),
    },
  })
</script>

{#if isAsking}
  <Dialog title={t('targets.watchCommand')} onclose={() => (isAsking = false)}>
    <p>{t('targets.watchWarning')}</p>
    {#snippet actions()}
      <Button onclick={() => (isAsking = false)}>{t('common.cancel')}</Button>
      <Button kind="primary" onclick={watch}>{t('targets.watch')}</Button>
    {/snippet}
  </Dialog>
{/if}
