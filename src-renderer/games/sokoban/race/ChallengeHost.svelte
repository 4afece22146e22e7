<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { OpenChallenge } from '@shared/games/sokoban/race'
  import Suspended from '../../../ui/Suspended.svelte'
  import Challenges from './Challenges.svelte'
  import { setShowChallenge } from './contexts'

  /** Around a level in play, whose session is `raced`. It stays mounted during a challenge, with its review. */
  let { raced, children }: { raced: string; children: Snippet } = $props()

  let first = $state.raw<OpenChallenge>()

  setShowChallenge((challenge) => (first = challenge))
</script>

<Suspended when={first !== undefined} {children} />
{#if first}<Challenges {raced} {first} onleave={() => (first = undefined)} />{/if}
