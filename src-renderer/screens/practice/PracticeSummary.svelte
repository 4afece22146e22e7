<!-- Shown while no position is open: before any is due, and after a sitting. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check'
  import Target from '@lucide/svelte/icons/target'
  import { msg, sentences, t } from '@shared/messages'
  import { back } from '../../state/navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import Page from '../../ui/Page.svelte'
  import { LiveOverview } from './overview.svelte'
  import type { Sitting } from './sitting.svelte'
  import { outlookOf } from './wording'

  let { finished, onstart }: { finished?: Sitting; onstart: (keys: string[]) => void } = $props()

  const overview = new LiveOverview()
  const focus = (button: HTMLElement): void => button.focus()

  $effect(() => {
    if (!finished && overview.current?.due.length) onstart(overview.current.due)
  })
</script>

<Page title={t('practice.title')}>
  {#if overview.current && (finished || overview.current.due.length === 0)}
    {const { due, waiting, learnt } = $derived(overview.current)}
    {const isEmpty = $derived(!finished && waiting + learnt === 0)}
    <EmptyState
      icon={isEmpty ? Target : Check}
      title={t(finished ? 'practice.finished' : isEmpty ? 'practice.empty' : 'practice.nothingDue')}
      text={t(
        sentences(
          finished && finished.tally.total > 0 && msg('practice.tally', finished.tally),
          waiting + learnt > 0 && outlookOf(overview.current),
          isEmpty && msg('practice.howToFill'),
        ),
      )}
    >
      {#if due.length > 0}
        <Button onclick={() => onstart(due)}>{t('practice.goOn', { count: due.length })}</Button>
      {/if}
      <Button kind="primary" onclick={back} {@attach focus}>{t('practice.done')}</Button>
      {#if !isEmpty}<p class="soft small">{t('practice.howToFill')}</p>{/if}
    </EmptyState>
  {/if}
</Page>

<style>
  p {
    flex-basis: 100%;
    margin-top: var(--space-4);
    text-wrap: balance;
  }
</style>
