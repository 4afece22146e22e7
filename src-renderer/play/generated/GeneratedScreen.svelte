<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../bridge'
  import { moduleOf } from '../../games/registry'
  import { useCommands } from '../../input/live-commands.svelte'
  import { DEALT_COMMANDS } from '../../input/shell-commands'
  import { go } from '../../state/navigation.svelte'
  import { lastGame } from '../../state/preferences.svelte'
  import ScreenFailure from '../../screens/ScreenFailure.svelte'
  import { useTable } from '../game-session.svelte'
  import DealtControls from './GeneratedControls.svelte'

  /** Resumes `game`, or with `score` replays that entry of its scores. */
  let props: { game: string; score?: string } = $props()

  const { game, score } = untrack(() => ({ ...props }))
  const opening = useTable(score ? api.watchScore({ uuid: score }) : api.resumeGame({ game }))

  async function playOn(): Promise<void> {
    const table = await opening
    await table.leaveBy(async (at) => {
      await api.playOn(at)
      go('dealt', { game })
    })
  }

  if (score) useCommands(DEALT_COMMANDS, { playOn })

  $effect(() => {
    if (!score) untrack(() => (lastGame.value = game))
  })
</script>

{#await Promise.all([opening, moduleOf(game).board?.()]) then [table, board]}
  {#if !score}<DealtControls {table} />{/if}
  {#if board}<board.default {table} />{/if}
{:catch error}
  <ScreenFailure {error} />
{/await}
