<script lang="ts">
  import { isInputError } from '@shared/errors'
  import { t } from '@shared/messages'
  import { api, on } from './bridge'
  import { GAME_MODULES } from './games/registry'
  import { listenToGamepads } from './input/gamepad'
  import { IS_MAC, learnKeyboardLayout } from './input/key-chords'
  import { listenToKeyboard } from './input/keyboard'
  import { runCommand } from './input/live-commands.svelte'
  import { nativeMenus } from './input/menus'
  import CelebrationHost from './play/celebration/CelebrationHost.svelte'
  import { namesClosedSession } from './play/open-sessions'
  import AppCommands from './screens/AppCommands.svelte'
  import Router from './screens/Router.svelte'
  import { notify } from './state/notices.svelte'
  import { isDark, motionFactor, textScale } from './state/preferences.svelte'
  import System from './system/System.svelte'
  import Notices from './ui/Notices.svelte'

  /** The native menus follow a moment behind, so that rebuilding them never delays a move. */
  const MENU_DELAY_MS = 40

  const companions = GAME_MODULES.flatMap((game) => game.companions ?? [])
  const menusAsText = $derived(JSON.stringify(nativeMenus(IS_MAC)))

  void learnKeyboardLayout()
  $effect(listenToKeyboard)
  $effect(listenToGamepads)
  $effect(() => on('menuChosen', ({ command }) => runCommand(command)))
  $effect(() => on('problem', (message) => notify(t(message), 'problem', { lasting: true })))

  $effect(() => {
    const menus = menusAsText
    const timer = setTimeout(() => api.app.showMenus(JSON.parse(menus)), MENU_DELAY_MS)
    return () => clearTimeout(timer)
  })

  $effect(() => {
    const { style } = document.documentElement
    style.colorScheme = isDark() ? 'dark' : 'light'
    style.setProperty('--text-scale', String(textScale.value))
    style.setProperty('--motion', String(motionFactor()))
  })

  function showRefusal(event: PromiseRejectionEvent): void {
    if (!isInputError(event.reason)) return
    event.preventDefault()
    if (!namesClosedSession(event.reason.cause)) notify(event.reason.message, 'problem')
  }
</script>

<svelte:window onunhandledrejection={showRefusal} />

<AppCommands />
<Router />
{#each companions as load (load)}
  {#await load() then { default: Companion }}<Companion />{/await}
{/each}
<CelebrationHost />
<System />
<Notices />
