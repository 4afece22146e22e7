<!-- A challenge, its shorter line while that is being shown, and the challenges after it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { OpenChallenge } from '@shared/games/sokoban/race'
  import { api } from '../../../bridge'
  import { GameSession } from '../../../play/game-session.svelte'
  import ChallengePlay from './ChallengePlay.svelte'

  interface Props {
    /** The ID of the session whose solution is being raced. */
    raced: string
    first: OpenChallenge
    onleave: () => void
  }

  let { raced, first, onleave }: Props = $props()

  let challenge = $state.raw(untrack(() => first))
  let attempt = $state.raw(untrack(() => new GameSession(first.view)))
  let shown = $state.raw<GameSession>()
  let isGone = false
  let isBusy = false

  /** A second press while a session is opening does nothing, and one that opens too late is closed. */
  async function change(open: () => Promise<void>): Promise<void> {
    if (isBusy) return
    isBusy = true
    try {
      await open()
    } finally {
      isBusy = false
      if (isGone) close()
    }
  }

  async function showLine(): Promise<void> {
    shown = new GameSession((await api.race.showLine({ session: attempt.id })).view)
  }

  async function tryIt(): Promise<void> {
    await attempt.restart()
    shown?.close()
    shown = undefined
  }

  async function takeNext(): Promise<void> {
    const next = await api.race.challenge({ session: raced })
    if (!next) return onleave()
    attempt.close()
    challenge = next
    attempt = new GameSession(next.view)
  }

  function close(): void {
    attempt.close()
    shown?.close()
  }

  onDestroy(() => {
    isGone = true
    close()
  })
</script>

{#each [shown ?? attempt] as session (session)}
  <ChallengePlay
    {session}
    {challenge}
    onshow={() => change(showLine)}
    ontry={() => change(tryIt)}
    onnext={() => change(takeNext)}
    {onleave}
  />
{/each}
