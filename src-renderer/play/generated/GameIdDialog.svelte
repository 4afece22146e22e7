<script lang="ts">
  import { untrack } from 'svelte'
  import { messageOf } from '@shared/errors'
  import { t } from '@shared/messages'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import type { GameSession } from '../game-session.svelte'
  import { enterGameId } from './new-game.svelte'

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props()

  let id = $state(untrack(() => session.header.id))
  let seed = $state('')
  let problem = $state<string>()

  async function start(): Promise<void> {
    try {
      await enterGameId(session, seed.trim() ? `#${seed}` : id)
      onclose()
    } catch (error) {
      problem = messageOf(error)
    }
  }
</script>

<Dialog title={t('play.idOrSeed')} {onclose} onsubmit={start}>
  <Field label={t('play.gameId')} help={t('play.gameIdHelp')} problem={seed.trim() ? undefined : problem}>
    {#snippet children(attributes)}
      <input
        {...attributes}
        spellcheck="false"
        translate="no"
        bind:value={id}
        onfocus={(event) => event.currentTarget.select()}
        oninput={() => ([seed, problem] = ['', undefined])}
      />
    {/snippet}
  </Field>
  <Field label={t('play.seed')} help={t('play.seedHelp')} problem={seed.trim() ? problem : undefined}>
    {#snippet children(attributes)}
      <input {...attributes} spellcheck="false" bind:value={seed} oninput={() => (problem = undefined)} />
    {/snippet}
  </Field>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit">{t('play.start')}</Button>
  {/snippet}
</Dialog>
