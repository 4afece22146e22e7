<!-- Starts the ladder game that the screen was opened for, or goes on with it. Another game in progress is left only on request. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { LADDER_PARAMS, seatToTake } from '@shared/games/atoms/ladder'
  import { opponentOf, type Opponent } from '@shared/games/atoms/opponents'
  import { msg, t } from '@shared/messages'
  import { seatsAgainst } from '@shared/seats'
  import type { GameSession } from '../../../play/game-session.svelte'
  import { newGame } from '../../../play/generated/new-game.svelte'
  import { currentRoute, rememberProps } from '../../../state/navigation.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import type { Match } from '../match.svelte'
  import { rotated } from '../seats'
  import type { LadderGame } from './ladder-game.svelte'

  let { session, match, ladder }: { session: GameSession; match: Match; ladder: LadderGame } = $props()

  const { challenge, ...otherProps } = currentRoute().props
  const challenged = opponentOf(Number(challenge))
  let asked = $state.raw<Opponent>()
  const isLoaded = $derived(ladder.isLoaded)

  function start(opponent: Opponent): void {
    asked = undefined
    const seats = seatsAgainst(match.seats, 2, opponent)
    const movesFirst = seatToTake(ladder.standing.rungs[opponent.rung - 1]) === 0
    void newGame(session, { params: LADDER_PARAMS, setup: { seats: movesFirst ? seats : rotated(seats) } })
  }

  function takeUp(opponent: Opponent): void {
    // Coming back to this screen must not start the game again.
    rememberProps(otherProps)
    const { status, length } = session.state
    if (status === 'playing' && ladder.rung?.opponent === opponent) match.start()
    else if (status === 'playing' && length > 0) asked = opponent
    else start(opponent)
  }

  $effect(() => {
    if (challenged && isLoaded) untrack(() => takeUp(challenged))
  })
</script>

{#if asked}
  {const opponent = $derived(asked)}
  <Dialog title={t('atoms.leaveGameTitle')} onclose={() => (asked = undefined)}>
    <p>{t(ladder.isLostIfLeft ? 'atoms.leaveRatedGame' : 'atoms.leaveGame')}</p>
    {#snippet actions()}
      <Button onclick={() => start(opponent)}>{t('atoms.playOpponent', { name: msg(opponent.label) })}</Button>
      <Button kind="primary" onclick={() => (asked = undefined)}>{t('atoms.keepPlaying')}</Button>
    {/snippet}
  </Dialog>
{/if}
