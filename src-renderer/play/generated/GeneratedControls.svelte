<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../bridge'
  import { useCommands, useMenuEntries } from '../../input/live-commands.svelte'
  import { DEALT_COMMANDS, PLAY_COMMANDS } from '../../input/shell-commands'
  import { copy } from '../../state/clipboard'
  import { notify } from '../../state/notices.svelte'
  import type { Table } from '../game-session.svelte'
  import CustomDialog from './CustomDialog.svelte'
  import { isDealing, newGame } from './new-game.svelte'
  import Dealing from './Generating.svelte'
  import GameIdDialog from './GameIdDialog.svelte'
  import TypeDialog from './TypeDialog.svelte'

  /** The commands and dialogs that every dealt game has. */
  let props: { table: Table } = $props()

  const table = untrack(() => props.table)
  let dialog = $state<'type' | 'custom' | 'id'>()

  function close(): void {
    dialog = undefined
  }

  useCommands(DEALT_COMMANDS, {
    newGame: () => newGame(table),
    enterId: () => (dialog = 'id'),
    chooseType: () => (dialog = 'type'),
    custom: table.info.fields.length > 0 ? () => (dialog = 'custom') : undefined,
    save: async () => (await api.saveGameFile({ table: table.id })) && notify('Game saved.', 'good'),
    load: async () => table.reach(await api.loadGameFile({ table: table.id })),
    copyBoard: async () => copy(await api.boardText({ table: table.id }), 'Board'),
    copyId: () => copy(table.header.id, 'Game ID'),
  })

  useCommands(PLAY_COMMANDS, {
    next: { run: () => newGame(table), enabled: () => table.shown.status !== 'playing' && !table.animating },
  })

  useMenuEntries(
    'Type',
    table.info.presets.map(({ label, params }) => ({
      name: `preset:${params}`,
      label,
      action: { run: () => newGame(table, { params }), checked: () => table.header.params === params },
    })),
  )
</script>

{#if dialog === 'type'}
  <TypeDialog {table} onclose={close} />
{:else if dialog === 'custom'}
  <CustomDialog {table} onclose={close} />
{:else if dialog === 'id'}
  <GameIdDialog {table} onclose={close} />
{/if}
{#if isDealing()}<Dealing />{/if}
