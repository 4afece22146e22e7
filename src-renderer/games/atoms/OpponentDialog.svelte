<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import ChartNoAxesColumnIncreasing from '@lucide/svelte/icons/chart-no-axes-column-increasing'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Users from '@lucide/svelte/icons/users'
  import type { StrengthName } from '@shared/game'
  import type { Standing } from '@shared/games/atoms/ladder'
  import { FULL_ENGINE, opponentOf } from '@shared/games/atoms/opponents'
  import { t } from '@shared/messages'
  import { runCommand } from '../../input/live-commands.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import OpponentRow from './ladder/OpponentRow.svelte'
  import Rungs from './ladder/Rungs.svelte'
  import type { Match } from './match.svelte'

  let { match, standing, onclose }: { match: Match; standing: Standing; onclose: () => void } = $props()

  const current = $derived(match.seats.find(({ strength }) => strength > 0)?.strength)

  function play(opponent?: StrengthName): void {
    void match.playAgainst(opponent)
    onclose()
  }

  function leaveFor(command: string): void {
    onclose()
    runCommand(command)
  }
</script>

<Dialog title={t('atoms.chooseOpponentTitle')} width="40rem" {onclose}>
  <div>
    <Rungs rungs={standing.rungs} current={opponentOf(current)} onchoose={play} />
    <OpponentRow
      name={t(FULL_ENGINE.label)}
      manner={t('atoms.style.master')}
      isCurrent={current === FULL_ENGINE.strength}
      onclick={() => play(FULL_ENGINE)}
    >
      {#snippet badge()}<Bot size="0.7em" strokeWidth={1.5} aria-hidden={true} />{/snippet}
    </OpponentRow>
  </div>
  {#snippet actions()}
    <Button icon={ChartNoAxesColumnIncreasing} onclick={() => leaveFor('ladder')}>{t('atoms.ladder')}</Button>
    <Button icon={Pencil} onclick={() => leaveFor('custom')}>{t('atoms.customise')}</Button>
    <Button icon={Users} onclick={() => play()}>{t('atoms.peopleOnly')}</Button>
  {/snippet}
</Dialog>
