<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import type { GameSession } from './game-session.svelte'

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props()
  /** Null while the field is empty. */
  let ply = $state<number | null>(untrack(() => session.state.ply))

  const { length } = $derived(session.state)
  const isOnLine = $derived(ply !== null && Number.isInteger(ply) && ply >= 0 && ply <= length)

  function go(): void {
    if (ply === null || !isOnLine) return
    void session.seek(ply)
    onclose()
  }
</script>

<Dialog title={t('play.goTo.title')} {onclose} onsubmit={go}>
  <Field
    label={t('play.goTo.field', { length })}
    problem={ply === null || isOnLine ? undefined : t('play.goTo.noSuchMove')}
  >
    {#snippet children(attributes)}
      <input
        type="number"
        min="0"
        max={length}
        bind:value={ply}
        onfocus={(event) => event.currentTarget.select()}
        {...attributes}
      />
    {/snippet}
  </Field>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit" disabled={!isOnLine}>{t('play.goTo.go')}</Button>
  {/snippet}
</Dialog>
