<!-- Review's count of moves, for a line that ends in a win. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte'
  import { movesSaved, type RaceView, type Stretch } from '@shared/games/sokoban/race'
  import { formatNumber, t } from '@shared/messages'
  import { api, on } from '../../../bridge'
  import { useCommands } from '../../../input/live-commands.svelte'
  import type { GameSession } from '../../../play/game-session.svelte'
  import { notify } from '../../../state/notices.svelte'
  import Button from '../../../ui/Button.svelte'
  import ListButton from '../../../ui/ListButton.svelte'
  import Progress from '../../../ui/Progress.svelte'
  import { RACE_COMMANDS } from './commands'
  import { getShowChallenge } from './contexts'
  import RaceBar from './RaceBar.svelte'
  import { describeStretch, verdictOf } from './wording'

  let props: { session: GameSession } = $props()

  const session = untrack(() => props.session)
  const showChallenge = getShowChallenge()
  let race = $state.raw<RaceView>()
  let isLoading = $state(false)
  let pointed = $state.raw<Stretch>()
  let loads = 0
  let isOpening = false

  const verdict = $derived(race && verdictOf(race))

  async function load(): Promise<void> {
    const own = ++loads
    isLoading = true
    try {
      const opened = await api.race.open({ session: session.id })
      if (own !== loads) return
      race = opened
      if (!opened) await api.race.stop({ pause: true })
    } finally {
      if (own === loads) isLoading = false
    }
  }

  async function take(stretch?: Stretch): Promise<void> {
    if (isOpening) return
    isOpening = true
    try {
      const span = stretch && { from: stretch.from, to: stretch.to }
      const challenge = await api.race.challenge({ session: session.id, stretch: span })
      if (challenge) showChallenge(challenge)
      else notify(t('race.noneLeft'))
    } finally {
      isOpening = false
    }
  }

  useCommands(RACE_COMMANDS, { race: { run: () => take(), enabled: () => Boolean(race?.stretches.length) } })
  $effect(() => on('raceChanged', (change) => race && change.session === session.id && (race = change.race)))
  // Undo and Redo keep to the line.
  $effect(() => session.onUpdate((update) => ('cause' in update && ['undo', 'redo'].includes(update.cause)) || load()))
  onMount(() => void load())
  onDestroy(() => {
    loads++
    void api.race.stop({ pause: true })
  })
</script>

{#if race}
  <section class="stack" aria-label={t('race.title')}>
    <table>
      <caption><h3>{t('race.title')}</h3></caption>
      <thead class="soft small">
        <tr>
          <th scope="col"><span class="unseen">{t('race.solution')}</span></th>
          <th scope="col">{t('sokoban.moves')}</th>
          <th scope="col">{t('sokoban.pushes')}</th>
        </tr>
      </thead>
      <tbody>
        {#each [[t(race.mine ? 'race.yours' : 'race.theirs'), race.own], [t('race.optimisers'), race.best]] as const as [name, counts] (name)}
          <tr>
            <th scope="row">{name}</th>
            <td>{formatNumber(counts.moves)}</td>
            <td>{formatNumber(counts.pushes)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <RaceBar {race} bind:pointed onpick={take} />
    <p role="status">
      {#if race.own.moves < race.original.moves}
        {t('race.gained', { count: race.original.moves - race.own.moves, original: race.original.moves })}
      {/if}
      {#if verdict}{t(verdict)}{/if}
    </p>
    {#if !race.mine}<p class="soft small">{t('race.notYours')}</p>{/if}
    {#if !race.proven || race.progress !== undefined}
      {const progress = $derived(race.progress)}
      <div class="search">
        {#if progress !== undefined}<Progress label={t('race.searching')} fraction={progress} />{/if}
        <!-- One button, so that it keeps the focus. -->
        <Button
          onclick={() =>
            progress === undefined ? api.race.thinkLonger({ session: session.id }) : api.race.stop({ pause: false })}
        >
          {progress === undefined ? t('race.thinkLonger', { seconds: race.nextSeconds }) : t('race.stop')}
        </Button>
      </div>
    {/if}
    {#if race.stretches.length > 0}
      <div role="group" aria-label={t('race.challenges')}>
        {#each race.stretches as stretch (`${stretch.from} ${stretch.to}`)}
          <ListButton
            onclick={() => take(stretch)}
            onpointerenter={() => (pointed = stretch)}
            onpointerleave={() => (pointed = undefined)}
            onfocus={() => (pointed = stretch)}
            onblur={() => (pointed = undefined)}
          >
            <span class="what">
              {describeStretch(stretch)}
              <span class="soft small">
                {t(stretch.wide ? 'race.wideSpan' : 'race.span', { first: stretch.from + 1, last: stretch.to })}
              </span>
            </span>
            <b aria-hidden="true">{t('race.saving', { count: movesSaved(stretch) })}</b>
          </ListButton>
        {/each}
      </div>
    {/if}
    {#if race.unlisted > 0}<p class="soft small">{t('race.unlisted', { count: race.unlisted })}</p>{/if}
  </section>
{:else if isLoading && session.state.status === 'won'}
  <Progress label={t('race.liningUp')} />
{/if}

<style>
  section {
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  caption,
  tbody th {
    font-weight: 600;
    text-align: left;
  }

  th,
  td {
    position: relative;
    padding: 0;
    font-weight: 800;
    text-align: right;
  }

  .search {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }

  .search > :global([role='progressbar']) {
    flex: 1;
  }

  .what {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  b {
    color: var(--warn);
    font-weight: 800;
  }
</style>
