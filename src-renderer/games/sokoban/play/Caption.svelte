<!-- The line under the board: a warning, what to do with what is picked, or the level's lesson. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { describeCounts } from '@shared/games/sokoban/metric'
  import { usesPad } from '../../../input/binding-labels.svelte'
  import Banner from '../../../play/Banner.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import Keys from '../../../ui/Keys.svelte'
  import { MOVE_COMMANDS, RUN_COMMANDS, STEP_COMMANDS } from '../commands'
  import type { Play } from './play.svelte'
  import { DEADLOCK_REASONS } from './wording'

  let { play }: { play: Play } = $props()

  const { level, session, picker, solution } = $derived(play)
  const { loose, pushes } = $derived(session.state.facts)
  const lesson = $derived(
    level.packKind === 'built-in' && level.notes && !/^[\w ]+:/.test(level.notes) ? level.notes.split('\n')[0] : '',
  )
  const isFirstLesson = $derived(level.number === 1 && !play.bests.mine)
</script>

{#snippet picking(isBox: boolean)}
  {#if isBox && picker.reach && !picker.reach.cells.includes(1)}
    You cannot move that box from here.
  {:else if isBox && picker.byKeys}
    Move the cursor, and press <Keys of={MOVE_COMMANDS.pick} /> on a marked square to take the box there.
  {:else if picker.byKeys}
    Move the cursor, and press <Keys of={MOVE_COMMANDS.pick} /> on a dot to walk there, or a framed box to move it.
  {:else if isBox}
    Click a marked square to take the box there.
  {:else}
    Click a dot to walk there, or a framed box to move it.
  {/if}
{/snippet}

{#snippet pulling()}
  {#if loose === 0 && pushes > 0}
    Every box is back, but you cannot walk to the square where the level starts.
  {:else}
    Pull each box back to its start: drag it, or step away with <Keys of={RUN_COMMANDS} />.
    {#if pushes === 0}Until then, you can climb over boxes.{/if}
  {/if}
{/snippet}

{#if play.warnings.deadlock && !picker.picked}
  <Banner tone="warn" icon={TriangleAlert} title="Stuck." text={DEADLOCK_REASONS[play.warnings.deadlock.kind]}>
    <CommandButton name="takeBack" kind="plain" label="Take it back" show="key" />
  </Banner>
{:else if session.header.watching}
  {#if solution}<p>A solution in {describeCounts(solution)}.</p>{/if}
{:else if picker.picked}
  <p>{@render picking(picker.picked.isBox)}</p>
{:else if play.isReverse}
  <p>{@render pulling()}</p>
{:else if loose === 0}
  <p>Every box starts on a goal. Move at least one, then bring them all home.</p>
{:else if lesson}
  <p>
    {lesson}
    {#if isFirstLesson && usesPad()}
      <span class="soft small">Move with <Keys of={STEP_COMMANDS} />.</span>
    {:else if isFirstLesson}
      <span class="soft small">Move with <Keys of={STEP_COMMANDS} />, or drag the box.</span>
    {/if}
  </p>
{/if}

<style>
  p {
    font-size: var(--text-large);
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }

  span {
    display: block;
    margin-top: var(--space-1);
  }
</style>
