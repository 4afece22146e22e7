<script lang="ts">
  import { onDestroy } from 'svelte'
  import { t, type Label } from '@shared/messages'
  import { api } from '../../../bridge'
  import { infoOf } from '../../../state/app-info'
  import { setting } from '../../../state/settings.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/Field.svelte'
  import Progress from '../../../ui/Progress.svelte'
  import { openLooseLevel } from '../open'

  const ABOUT: Record<string, Label> = {
    easy: 'editor.newGame.easy',
    medium: 'editor.newGame.medium',
    hard: 'editor.newGame.hard',
    expert: 'editor.newGame.expert',
  }

  let { onclose }: { onclose: () => void } = $props()
  const { presets, defaultParams } = infoOf('sokoban')
  const grade = setting('sokoban.grade', defaultParams)
  let seed = $state('')
  let busy = $state(false)

  async function make(): Promise<void> {
    if (busy) return
    busy = true
    const drawing = await api.editor.generate({ grade: grade.value, seed }).finally(() => (busy = false))
    if (!drawing) return
    onclose()
    openLooseLevel(drawing)
  }

  onDestroy(() => busy && api.editor.stop('generate'))
</script>

<Dialog title={t('editor.newGame.title')} width="26rem" {onclose} onsubmit={make}>
  <div role="radiogroup" aria-label={t('editor.newGame.difficulty')}>
    {#each presets as { label, params } (params)}
      <label>
        <input
          type="radio"
          name="grade"
          value={params}
          data-autofocus={params === grade.value || undefined}
          bind:group={grade.value}
        />
        <strong>{t(label)}</strong>
        <span class="soft small">{t(ABOUT[params])}</span>
      </label>
    {/each}
  </div>
  <Field label={t('editor.newGame.seed')} help={t('editor.newGame.seedHelp')}>
    {#snippet children(attributes)}
      <input {...attributes} maxlength="100" placeholder={t('editor.newGame.seedPlaceholder')} bind:value={seed} />
    {/snippet}
  </Field>
  {#snippet actions()}
    {#if busy}<div class="progress"><Progress label={t('editor.newGame.progress')} /></div>{/if}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit" aria-disabled={busy}>
      {busy ? t('editor.newGame.busy') : t('editor.newGame.play')}
    </Button>
  {/snippet}
</Dialog>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--accent-soft);
  }

  strong {
    min-width: 3.75rem;
  }

  .progress {
    flex: 1;
  }
</style>
