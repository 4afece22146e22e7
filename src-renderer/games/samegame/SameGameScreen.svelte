<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import type { GameSession } from '../../play/game-session.svelte'
  import PlayFrame from '../../play/PlayFrame.svelte'
  import BoardBests from '../../play/targets/BoardBests.svelte'
  import { labelOfParams } from '../../state/app-info'
  import Stat from '../../ui/Stat.svelte'
  import { BoardInput } from './board-input.svelte'
  import GroupCaption from './GroupCaption.svelte'
  import SameGameBoard from './SameGameBoard.svelte'
  import Tally from './Tally.svelte'

  let { session }: { session: GameSession } = $props()

  const input = new BoardInput(untrack(() => session))
</script>

<PlayFrame {session} subtitle={labelOfParams(session.header.game, session.header.params)}>
  {#snippet status()}
    <Tally facts={session.state.facts} />
    <BoardBests {session} />
    <Stat label={t('samegame.score')} value={Number(session.state.score)} />
  {/snippet}
  <SameGameBoard {session} {input} />
  {#snippet caption()}<GroupCaption {session} {input} />{/snippet}
</PlayFrame>
