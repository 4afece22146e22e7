<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import type { ScoreGroup } from '@shared/scores'
  import { api } from '../../bridge'
  import { GAME_MODULES } from '../../games/registry'
  import { infoOf, labelOfParams } from '../../state/app-info'
  import { rememberProps } from '../../state/navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import Page from '../../ui/Page.svelte'
  import { openGame } from '../open-game'
  import ScreenFailure from '../ScreenFailure.svelte'
  import ScoreReport from './ScoreReport.svelte'

  /** What to show first. By default, whatever was played last. */
  let props: { game?: string; params?: string } = $props()

  const games = GAME_MODULES.filter(({ board }) => board).map(({ name }) => infoOf(name))
  let chosen = $state.raw(untrack(() => ({ ...props })))

  function choose(game: string, params?: string): void {
    chosen = { game, params }
    rememberProps(chosen)
  }

  function gameToShow(groups: ScoreGroup[]): string {
    return (
      [chosen.game, ...groups.map(({ game }) => game)].find((game) => games.some(({ name }) => name === game)) ??
      games[0].name
    )
  }
</script>

<Page title={t('command.scores')}>
  {#await api.scores.groups() then allGroups}
    {const game = $derived(gameToShow(allGroups))}
    {const groups = $derived(allGroups.filter((group) => group.game === game))}
    {const group = $derived(groups.find(({ params }) => params === chosen.params) ?? groups.at(0))}
    <div class="stack column">
      <div class="row choices">
        <div class="row" role="group" aria-label={t('scores.game')}>
          {#each games as { name, title } (name)}
            <Button aria-pressed={name === game} onclick={() => choose(name)}>{t(title)}</Button>
          {/each}
        </div>
        {#if group}
          <label class="row">
            <strong>{t('scores.type')}</strong>
            <select bind:value={() => group.params, (params) => choose(game, params)}>
              {#each groups as { params, played } (params)}
                <option value={params}>{t('scores.typeOption', { type: labelOfParams(game, params), played })}</option>
              {/each}
            </select>
          </label>
        {/if}
      </div>
      {#if group}
        {#await api.scores.list({ game, params: group.params }) then scores}
          <ScoreReport info={infoOf(game)} {scores} />
        {:catch error}
          <ScreenFailure {error} />
        {/await}
      {:else}
        {const { title } = $derived(infoOf(game))}
        <EmptyState icon={Trophy} title={t('scores.empty.title')} text={t('scores.empty.text', { game: t(title) })}>
          <Button kind="primary" onclick={() => openGame(game)}>{t('scores.empty.play', { game: t(title) })}</Button>
        </EmptyState>
      {/if}
    </div>
  {:catch error}
    <ScreenFailure {error} />
  {/await}
</Page>

<style>
  .column {
    flex: 1;
    width: min(100%, 76rem);
    margin: 0 auto;
    padding: 0 var(--space-4) var(--space-4);
  }

  .choices {
    justify-content: space-between;
  }

  select {
    max-width: min(20rem, 70vw);
  }
</style>
