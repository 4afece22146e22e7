<!-- One day's board in each game, with how it went. -->
<script lang="ts">
  import { formatDay, type DailyRecord } from '@shared/daily'
  import { msg, t } from '@shared/messages'
  import { api } from '../../bridge'
  import { GAME_MODULES } from '../../games/registry'
  import { infoOf } from '../../state/app-info'
  import { go } from '../../state/navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import MedalIcon from '../../ui/MedalIcon.svelte'
  import ShareButton from './ShareButton.svelte'
  import { describeResult, winsOn } from './wording'

  let { record, date }: { record: DailyRecord; date: string } = $props()

  const wins = $derived(winsOn(record, date))
  const suggested = $derived(GAME_MODULES.find(({ name }) => !wins.some(({ game }) => game === name)))

  async function play(game: string): Promise<void> {
    const { screen, props } = await api.daily.destination({ game, date })
    go(screen, props)
  }
</script>

<section aria-labelledby="day">
  <h2 id="day" aria-live="polite">{formatDay(date, { dateStyle: 'full' })}</h2>
  <ul>
    {#each GAME_MODULES as { name, colour, picture } (name)}
      {const win = $derived(wins.find(({ game }) => game === name))}
      {const game = $derived(msg(infoOf(name).title))}
      <li style:--game={colour}>
        <div class="picture" aria-hidden="true">
          {#await picture() then { default: Picture }}<Picture />{/await}
        </div>
        <div class="words">
          <h3>{t(game)}</h3>
          <p class="soft small">
            {#if win}<span class="medal"><MedalIcon medal={win.medal} /></span>{/if}
            {t(win ? describeResult(win) : msg('daily.notWon'))}
          </p>
        </div>
        <Button
          kind={name === suggested?.name ? 'primary' : 'plain'}
          aria-label={t(win ? 'daily.playGameAgain' : 'daily.playGame', { game })}
          onclick={() => play(name)}
        >
          {t(win ? 'daily.playAgain' : 'daily.play')}
        </Button>
      </li>
    {/each}
  </ul>
  <div class="foot">
    <p class="soft small">{t(date === record.today ? 'daily.streakRule' : 'daily.earlierDay')}</p>
    {#if wins.length > 0}<ShareButton {date} />{/if}
  </div>
</section>

<style>
  section,
  ul {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
  }

  h2,
  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    min-height: var(--control-height);
  }

  h2 {
    font-size: var(--text-large);
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);
    min-height: 4rem;
    padding-right: var(--space-3);
    overflow: hidden;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .picture {
    position: relative;
    flex: 0 0 24%;
    align-self: stretch;
    border: var(--space-2) solid transparent;
    background: color-mix(in srgb, var(--game) 22%, var(--surface));
  }

  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .words p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .medal {
    display: grid;
    font-size: var(--text-title);
  }
</style>
