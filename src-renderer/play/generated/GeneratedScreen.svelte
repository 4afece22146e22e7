<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../bridge'
  import { moduleOf } from '../../games/registry'
  import { useCommands } from '../../input/live-commands.svelte'
  import { GENERATED_COMMANDS } from '../../input/shell-commands'
  import ScreenFailure from '../../screens/ScreenFailure.svelte'
  import { go } from '../../state/navigation.svelte'
  import { lastGame } from '../../state/preferences.svelte'
  import { useSession } from '../game-session.svelte'
  import GeneratedControls from './GeneratedControls.svelte'

  /** Resumes `game`, or with `score` replays that entry of its scores. */
  let props: { game: string; score?: string } = $props()

  const { game, score } = untrack(() => ({ ...props }))
  const opening = useSession(score ? api.scores.watch({ uuid: score }) : api.games.resume({ game }))

  async function playOn(): Promise<void> {
    const session = await opening
    await session.leaveBy(async (at) => {
      await api.games.playOn(at)
      go('generated', { game })
    })
  }

  if (score) useCommands(GENERATED_COMMANDS, { playOn })

  $effect(() => {
    if (!score) untrack(() => (lastGame.value = game))
  })
</script>

{#await Promise.all([opening, moduleOf(game).board?.()]) then [session, board]}
  {#if !score}<GeneratedControls {session} />{/if}
  {#if board}<board.default {session} />{/if}
{:catch error}
  <ScreenFailure {error} />
{/await}
