<script lang="ts">
  import { t } from '@shared/messages'
  import { api } from '../../bridge'
  import type { GameSession } from '../../play/game-session.svelte'
  import PlayFrame from '../../play/PlayFrame.svelte'
  import BoardBests from '../../play/targets/BoardBests.svelte'
  import { labelOfParams } from '../../state/app-info'
  import Stat from '../../ui/Stat.svelte'
  import GrippleBoard from './GrippleBoard.svelte'
  import TurnButtons from './TurnButtons.svelte'

  let { session }: { session: GameSession } = $props()

  const id = $derived(session.header.id)
  let par = $state.raw<{ id: string; turns?: number }>()

  $effect(() => {
    const asked = id
    void api.coach.par({ session: session.id }).then((turns) => asked === id && (par = { id, turns }))
  })
</script>

<PlayFrame {session} subtitle={labelOfParams(session.header.game, session.header.params)}>
  {#snippet status()}
    <BoardBests {session} engine={false} />
    <Stat label={t('gripple.par')} value={(par?.id === id ? par.turns : undefined) ?? '…'} />
    <Stat label={t('gripple.turns')} value={Number(session.state.score)} />
  {/snippet}
  <GrippleBoard {session} />
  {#snippet caption()}<TurnButtons {session} />{/snippet}
</PlayFrame>
