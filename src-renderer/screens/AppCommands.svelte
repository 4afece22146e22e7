<script lang="ts">
  import { api } from '../bridge'
  import { GAME_MODULES } from '../games/registry'
  import { useCommands, useMenuEntries } from '../input/live-commands.svelte'
  import { padTeaching } from '../input/pad-teaching.svelte'
  import { APP_COMMANDS } from '../input/shell-commands'
  import { infoOf } from '../state/app-info'
  import { back, currentRoute, go } from '../state/navigation.svelte'
  import { soundOn } from '../state/preferences.svelte'
  import AboutDialog from './AboutDialog.svelte'
  import KeysDialog from './keys/KeysDialog.svelte'
  import TeachPadDialog from './keys/TeachPadDialog.svelte'
  import MainMenu from './MainMenu.svelte'
  import { openGame } from './open-game'

  let dialog = $state<'menu' | 'keys' | 'about'>()
  const awayFromHome = (): boolean => currentRoute().screen !== 'home'

  function close(): void {
    dialog = undefined
  }

  useCommands(APP_COMMANDS, {
    mainMenu: () => (dialog = 'menu'),
    back: { run: back, enabled: awayFromHome },
    home: { run: () => go('home'), disabledBecause: () => !awayFromHome() && 'disabled.atHome' },
    scores: () => go('scores', { game: currentRoute().props.game }),
    daily: () => go('daily'),
    course: () => go('course'),
    practice: () => go('practice'),
    settings: () => go('settings'),
    shortcuts: () => (dialog = 'keys'),
    about: () => (dialog = 'about'),
    quit: () => api.app.quit(),
    sound: { run: () => (soundOn.value = !soundOn.value), checked: () => soundOn.value },
    fullScreen: () => api.app.toggleFullScreen(),
  })

  useMenuEntries(
    'Go',
    GAME_MODULES.map(({ name }) => ({
      name: `open:${name}`,
      label: infoOf(name).title,
      action: { run: () => openGame(name) },
    })),
  )
</script>

{#if dialog === 'menu'}
  <MainMenu onclose={close} />
{:else if dialog === 'keys'}
  <KeysDialog onclose={close} />
{:else if dialog === 'about'}
  <AboutDialog onclose={close} />
{/if}
{#if padTeaching.current !== undefined}
  <TeachPadDialog id={padTeaching.current} onclose={() => (padTeaching.current = undefined)} />
{/if}
