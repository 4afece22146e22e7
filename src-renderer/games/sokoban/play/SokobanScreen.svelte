<!-- Plays `source`, or the level played last, and moves from level to level in place. Or watches `recording`. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { LevelSource, OpenLevel } from '@shared/games/sokoban/play'
  import { api } from '../../../bridge'
  import { Table } from '../../../play/game-session.svelte'
  import ScreenFailure from '../../../screens/ScreenFailure.svelte'
  import { rememberProps } from '../../../state/navigation.svelte'
  import { lastGame } from '../../../state/preferences.svelte'
  import type { Recording } from '../open'
  import type { LevelOnScreen } from './level-commands'
  import LevelPlay from './LevelPlay.svelte'

  let props: { source?: LevelSource; reverse?: boolean; recording?: Recording } = $props()

  const { source, reverse, recording } = untrack(() => ({ ...props }))
  const isTrial = Boolean(source && 'trial' in source && source.trial)
  let current = $state.raw<{ table: Table; opened: OpenLevel }>()
  let failure = $state.raw<unknown>()
  let isGone = false
  let changes: Promise<unknown> = Promise.resolve()

  function show(opened: OpenLevel): Table {
    const table = new Table(opened.view)
    current?.table.close()
    if (isGone) table.close()
    else current = { table, opened }
    return table
  }

  async function open(source?: LevelSource, reverse?: boolean): Promise<Table> {
    const opened = await api.openLevel({ source, reverse })
    if (!isGone) rememberProps({ source, reverse })
    return show(opened)
  }

  function inTurn<Result>(change: (current: LevelOnScreen) => Promise<Result>): Promise<Result | undefined> {
    const done = changes.then(() =>
      current && !isGone ? change({ table: current.table, level: current.opened.level }) : undefined,
    )
    changes = done.catch(() => {})
    return done
  }

  async function begin(): Promise<void> {
    if (recording) show(await ('lurd' in recording ? api.watchMoves(recording) : api.watchSolution(recording)))
    else await open(source, reverse)
    if (!recording && !isTrial && lastGame.value !== 'sokoban') lastGame.value = 'sokoban'
  }

  begin().catch((error: unknown) => (failure = error))
  onDestroy(() => {
    isGone = true
    current?.table.close()
  })
</script>

{#each current ? [current] : [] as { table, opened } (table)}
  <LevelPlay {table} {opened} {isTrial} {inTurn} {open} />
{:else}
  {#if failure}<ScreenFailure error={failure} />{/if}
{/each}
