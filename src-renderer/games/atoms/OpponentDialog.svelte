<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Users from '@lucide/svelte/icons/users'
  import { t } from '@shared/messages'
  import { runCommand } from '../../input/live-commands.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import { newGame } from '../../play/generated/new-game.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ListButton from '../../ui/ListButton.svelte'
  import { seatsAgainst } from './seats'

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props()

  const seats = $derived(session.header.setup.seats ?? [])
  const strengths = $derived(session.info.seats?.strengths ?? [])
  const current = $derived(Math.max(...seats.map((seat) => seat.strength)))

  function play(strength: number): void {
    void newGame(session, { setup: { seats: seatsAgainst(seats, strength, strengths[strength - 1]?.stored) } })
    onclose()
  }

  function customise(): void {
    onclose()
    runCommand('custom')
  }
</script>

<Dialog title={t('atoms.chooseOpponentTitle')} width="24rem" {onclose}>
  <div>
    {#each strengths as { label }, rank (label)}
      {const strength = $derived(rank + 1)}
      <ListButton
        aria-current={strength === current}
        data-autofocus={strength === current || undefined}
        onclick={() => play(strength)}
      >
        <Bot aria-hidden={true} />
        {t(label)}
        <span class="stars" aria-hidden="true">{'★'.repeat(strength).padEnd(strengths.length, '☆')}</span>
      </ListButton>
    {/each}
  </div>
  <div class="people">
    <ListButton onclick={() => play(0)}><Users aria-hidden={true} /> {t('atoms.peopleOnly')}</ListButton>
    <ListButton onclick={customise}><Pencil aria-hidden={true} /> {t('atoms.customise')}</ListButton>
  </div>
</Dialog>

<style>
  .stars {
    margin-left: auto;
    color: var(--warn);
  }

  .people {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
