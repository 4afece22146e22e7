<!-- A corner card, so that play goes on during an import. -->
<script lang="ts">
  import { t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import Progress from '../../../../ui/Progress.svelte'
  import { imports, nameOfFile, totalsOf } from './imports.svelte'

  const progress = $derived(imports.progress)
  const fraction = $derived(progress && progress.total > 1 ? progress.done / progress.total : undefined)
</script>

{#if imports.running}
  <section class="card running" aria-label={t('import.status')}>
    <div class="stack">
      <p class="ellipsis">
        <strong>{t('import.running')}</strong> <span translate="no">{progress && nameOfFile(progress.file)}</span>
      </p>
      <Progress label={t('import.running')} {fraction} />
    </div>
    <Button onclick={() => api.imports.cancel()}>{t('common.cancel')}</Button>
  </section>
{:else if imports.waiting.length > 0}
  <section class="card" aria-label={t('import.status')}>
    <div role="status">
      <strong>{t('import.hasFinished')}</strong>
      <p class="soft small">{totalsOf(imports.waiting[0].report)}</p>
    </div>
    <Button kind="primary" onclick={() => imports.showWaiting()}>{t('import.show')}</Button>
  </section>
{/if}

<style>
  section {
    position: fixed;
    top: 4rem;
    right: var(--space-4);
    z-index: 5;
    display: flex;
    align-items: center;
    gap: var(--space-4);
    width: min(22rem, 90vw);
    padding: var(--space-3) var(--space-4);
    box-shadow: var(--shadow-raised);
  }

  /* Most imports are over before the card would be read. */
  .running {
    animation: hold-back 300ms;
  }

  div {
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
  }

  @keyframes hold-back {
    from,
    to {
      visibility: hidden;
    }
  }
</style>
