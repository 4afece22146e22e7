<script lang="ts">
  import { messageOf } from '@shared/errors'
  import { MAX_LEVEL_MOVES } from '@shared/games/sokoban/squares'
  import { t } from '@shared/messages'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/Field.svelte'
  import { startFromMoves } from './actions'

  let { onclose }: { onclose: () => void } = $props()
  let text = $state('')
  let problem = $state<string>()
  let busy = false

  async function make(): Promise<void> {
    if (busy) return
    busy = true
    try {
      await startFromMoves(text)
      onclose()
    } catch (error) {
      problem = messageOf(error)
      busy = false
    }
  }

  /** A line break means nothing in LuRd, so Enter submits. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    void make()
  }
</script>

<Dialog title={t('editor.moves.title')} {onclose} onsubmit={make}>
  <p class="soft">{t('editor.moves.about')}</p>
  <Field label={t('editor.moves.field')} help={t('editor.moves.help', { limit: MAX_LEVEL_MOVES })} {problem}>
    {#snippet children(attributes)}
      <textarea
        rows="4"
        spellcheck="false"
        bind:value={text}
        oninput={() => (problem = undefined)}
        {onkeydown}
        {...attributes}></textarea>
    {/snippet}
  </Field>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit" disabled={!text.trim()}>{t('editor.moves.make')}</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    font-family: var(--font-mono);
    resize: none;
  }
</style>
