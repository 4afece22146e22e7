<script lang="ts">
  import type { Reason } from '@shared/coach'
  import { t } from '@shared/messages'
  import { useCommands } from '../../../input/live-commands.svelte'
  import type { GameSession } from '../../../play/game-session.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import { FREE_BOXES_COMMANDS } from './commands'
  import { getFreeBoxes } from './FreeBoxesHost.svelte'

  let { session, reason }: { session: GameSession; reason: Reason } = $props()

  const freeBoxes = getFreeBoxes()
  // A level that starts solved and must be disturbed has no box that cannot get home.
  const boxes = $derived(reason.kind === 'must-move' ? [] : reason.cells)

  useCommands(FREE_BOXES_COMMANDS, {
    freeBoxes: { run: () => freeBoxes(session, boxes), enabled: () => boxes.length > 0 },
  })
</script>

{#if boxes.length > 0}
  <CommandButton name="freeBoxes" label={t('sokoban.free.button', { count: boxes.length })} kind="plain" show="key" />
{/if}
