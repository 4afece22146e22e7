<script lang="ts">
  import { untrack } from 'svelte'
  import { messageOf } from '@shared/errors'
  import type { ParamCheck, ParamValues, Seat } from '@shared/game'
  import { t } from '@shared/messages'
  import { defaultSeatName } from '@shared/seats'
  import { api } from '../../bridge'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import type { GameSession } from '../game-session.svelte'
  import { newGame } from './new-game.svelte'
  import ParamInput from './ParamInput.svelte'
  import SeatFields, { seatProblems } from './SeatFields.svelte'

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props()

  const { info, header } = untrack(() => session)
  let values = $state<ParamValues>()
  let seats = $state<Seat[]>(structuredClone(header.setup.seats ?? []))
  let check = $state.raw<ParamCheck>({ problems: {} })
  let failure = $state<string>()

  const seatField = info.fields.find((field) => field.name === info.seats?.countField)
  const seatsInUse = $derived(seatField && values ? seats.slice(0, Math.max(0, Number(values[seatField.name]))) : [])
  const hasSeatProblem = $derived(seatProblems(seatsInUse, info.seats?.strengths).some(Boolean))

  void api.games.parseParams({ game: info.name, params: header.params }).then((current) => {
    const most = seatField?.kind === 'number' ? seatField.max : 0
    while (seats.length < most) seats.push({ name: defaultSeatName(seats.length + 1), strength: 0 })
    values = current
  })

  function checkValues(): Promise<ParamCheck> {
    return api.games.checkParams({ game: info.name, values: $state.snapshot(values ?? {}) })
  }

  $effect(() => {
    if (values) void checkValues().then((latest) => ([check, failure] = [latest, undefined]))
  })

  async function start(): Promise<void> {
    const { params } = await checkValues()
    if (params === undefined || !values || hasSeatProblem) return
    try {
      await newGame(session, { params, setup: seatField && { seats: seatsInUse } })
      onclose()
    } catch (error) {
      failure = messageOf(error)
    }
  }
</script>

{#if values}
  <Dialog title={t('play.customGame')} {onclose} onsubmit={start}>
    {#each info.fields as field (field.name)}
      <ParamInput {field} problem={check.problems[field.name]} bind:value={values[field.name]} />
    {/each}
    {#if info.seats}<SeatFields bind:seats count={seatsInUse.length} strengths={info.seats.strengths} />{/if}
    {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
    {#snippet actions()}
      <Button onclick={onclose}>{t('common.cancel')}</Button>
      <Button kind="primary" type="submit" disabled={Object.keys(check.problems).length > 0 || hasSeatProblem}>
        {t('play.start')}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .failure {
    color: var(--bad);
    font-weight: 700;
  }
</style>
