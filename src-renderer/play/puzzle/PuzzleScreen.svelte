<!-- Opens a puzzle and plays it. Each kind of puzzle has a screen that renders this, with its own words. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../bridge'
  import { moduleOf } from '../../games/registry'
  import ScreenFailure from '../../screens/ScreenFailure.svelte'
  import { useSession } from '../game-session.svelte'
  import { PuzzlePlay, type PuzzleParts } from './puzzle-play.svelte'
  import PuzzleFrame from './PuzzleFrame.svelte'
  import SettingUp from './SettingUp.svelte'

  let { key, ...parts }: PuzzleParts & { key: string } = $props()

  const opening = api.puzzles.open({ key: untrack(() => key) })
  const session = useSession(opening.then(({ view }) => view))
  const loading = Promise.all([opening, session]).then(async ([opened, session]) => ({
    play: new PuzzlePlay(opened, session),
    Board: (await moduleOf(opened.puzzle.game).bareBoard()).default,
  }))
</script>

{#await loading}
  <SettingUp title={parts.title} subtitle={parts.subtitle} />
{:then { play, Board }}
  <Board session={play.session}>
    {#snippet frame(boardParts)}<PuzzleFrame {play} {boardParts} {...parts} />{/snippet}
  </Board>
{:catch error}
  <ScreenFailure {error} />
{/await}
