<script lang="ts">
  import { untrack } from 'svelte'
  import { streakOf } from '@shared/daily'
  import { t } from '@shared/messages'
  import { api } from '../../bridge'
  import { liveOn } from '../../state/live.svelte'
  import { rememberProps } from '../../state/navigation.svelte'
  import Page from '../../ui/Page.svelte'
  import Stat from '../../ui/Stat.svelte'
  import Calendar from './Calendar.svelte'
  import DayBoards from './DayBoards.svelte'

  let props: { date?: string } = $props()

  const live = liveOn('progressChanged', () => undefined, api.daily.record)
  const record = $derived(live.value)
  /** While none is chosen, the screen follows today, past midnight too. */
  let chosen = $state(untrack(() => props.date))

  function choose(date: string): void {
    chosen = date === record?.today ? undefined : date
    rememberProps({ date: chosen })
  }
</script>

<Page title={t('daily.title')}>
  {#snippet actions()}
    {#if record}
      {const streak = $derived(streakOf(record.wins, record.today))}
      <Stat label={t('daily.streak')} value={streak.current} />
      <Stat label={t('daily.longest')} value={streak.longest} />
    {/if}
  {/snippet}
  {#if record}
    {const date = $derived(chosen && chosen < record.today ? chosen : record.today)}
    <div class="columns">
      <DayBoards {record} {date} />
      <Calendar {record} {date} onchoose={choose} />
    </div>
  {:else if live.failure}
    <p role="alert">{live.failure}</p>
  {/if}
</Page>

<style>
  .columns {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
    gap: var(--space-3) var(--space-5);
    width: min(100%, 68rem);
    min-height: min(84vh, 42rem);
    margin: auto;
    padding: 0 var(--space-4) var(--space-3);
  }

  @container screen (width < 44rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
