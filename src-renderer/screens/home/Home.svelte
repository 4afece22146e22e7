<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line'
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import Settings from '@lucide/svelte/icons/settings'
  import { t } from '@shared/messages'
  import { GAME_MODULES } from '../../games/registry'
  import { go } from '../../state/navigation.svelte'
  import { lastGame } from '../../state/preferences.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import PracticeButton from '../practice/PracticeButton.svelte'
  import GameCard from './GameCard.svelte'

  const latest = GAME_MODULES.find(({ name }) => name === lastGame.value) ?? GAME_MODULES[0]
  const links = GAME_MODULES.flatMap((game) => game.links ?? [])
</script>

<svelte:head><title>{t('app.name')}</title></svelte:head>

<main>
  <header>
    <h1>{t('app.name')}</h1>
    <p class="soft">{t('home.tagline')}</p>
  </header>
  <div class="games">
    {#each GAME_MODULES as game (game.name)}<GameCard {game} focused={game === latest} />{/each}
  </div>
  <nav class="row" aria-label={t('home.links')}>
    <PracticeButton />
    {#each links as { label, icon, screen } (screen)}
      <Button {icon} onclick={() => go(screen)}>{t(label)}</Button>
    {/each}
    <CommandButton name="scores" kind="plain" icon={ChartLine} />
    <CommandButton name="settings" kind="plain" icon={Settings} />
    <CommandButton name="shortcuts" kind="plain" icon={Keyboard} label={t('home.keys')} />
  </nav>
</main>

<style>
  main {
    --rule: light-dark(#3555c80f, #93adff0b);
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: clamp(1rem, 4.5vh, 3rem);
    padding: var(--space-4) var(--space-5);
    /* Quadrille is squared paper. */
    background:
      linear-gradient(var(--rule) 1px, transparent 0) center / 2rem 2rem,
      linear-gradient(90deg, var(--rule) 1px, transparent 0) center / 2rem 2rem;
  }

  header {
    text-align: center;
  }

  h1 {
    font-size: clamp(2rem, 6.5vh, 3.5rem);
    font-weight: 900;
    letter-spacing: -0.02em;
  }

  header p {
    font-size: var(--text-large);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: clamp(0.75rem, 1.6vw, 1.5rem);
    width: min(76rem, 100%);
  }

  nav {
    justify-content: center;
  }

  @container screen (width < 46rem) {
    .games {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-3);
    }

    main {
      gap: var(--space-4);
      padding: var(--space-3);
    }

    header p {
      display: none;
    }
  }

  @container style(--cramped: true) {
    main {
      gap: var(--space-3);
    }

    h1 {
      font-size: 1.25rem;
    }
  }

  @container screen (width < 26rem) {
    nav :global(svg) {
      display: none;
    }
  }
</style>
