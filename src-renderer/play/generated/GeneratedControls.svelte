<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { msg, t } from '@shared/messages'
  import { api } from '../../bridge'
  import { runCommand, useCommands, useMenuEntries } from '../../input/live-commands.svelte'
  import { GENERATED_COMMANDS, PLAY_COMMANDS } from '../../input/shell-commands'
  import { copy } from '../../state/clipboard'
  import { go } from '../../state/navigation.svelte'
  import { notify } from '../../state/notices.svelte'
  import type { GameSession } from '../game-session.svelte'
  import TargetControls from '../targets/TargetControls.svelte'
  import CustomDialog from './CustomDialog.svelte'
  import GameIdDialog from './GameIdDialog.svelte'
  import Generating from './Generating.svelte'
  import { isGenerating, newGame } from './new-game.svelte'
  import TypeDialog from './TypeDialog.svelte'

  /** The commands and dialogs that every generated game has. */
  let props: { session: GameSession; command?: string } = $props()

  const session = untrack(() => props.session)
  let dialog = $state<'type' | 'custom' | 'id'>()

  function close(): void {
    dialog = undefined
  }

  useCommands(GENERATED_COMMANDS, {
    newGame: () => newGame(session),
    lessons: () => go('lessons', { game: session.header.game }),
    enterId: () => (dialog = 'id'),
    chooseType: () => (dialog = 'type'),
    custom: session.info.fields.length > 0 ? () => (dialog = 'custom') : undefined,
    save: async () => (await api.games.saveFile({ session: session.id })) && notify(t('play.gameSaved'), 'good'),
    load: async () => session.reach(await api.games.loadFile({ session: session.id })),
    copyBoard: async () => copy(await api.session.boardText({ session: session.id }), msg('play.boardCopied')),
    copyId: () => copy(session.header.id, msg('play.idCopied')),
  })

  useCommands(PLAY_COMMANDS, {
    next: {
      run: () => newGame(session),
      enabled: () => session.shown.status !== 'playing' && !session.animating && !session.isRetrying,
    },
  })

  onMount(() => {
    if (props.command) runCommand(props.command)
  })

  useMenuEntries(
    'Type',
    session.info.presets.map(({ label, params }) => ({
      name: `preset:${params}`,
      label,
      action: { run: () => newGame(session, { params }), checked: () => session.header.params === params },
    })),
  )
</script>

{#if dialog === 'type'}
  <TypeDialog {session} onclose={close} />
{:else if dialog === 'custom'}
  <CustomDialog {session} onclose={close} />
{:else if dialog === 'id'}
  <GameIdDialog {session} onclose={close} />
{/if}
{#if session.info.target}<TargetControls {session} />{/if}
{#if isGenerating()}<Generating />{/if}
