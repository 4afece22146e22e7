<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import Button from '../ui/Button.svelte'
  import { PLAYBACK_SPEEDS, type Playback } from './playback.svelte'
  import type { GameSession } from './game-session.svelte'

  let { session, playback }: { session: GameSession; playback: Playback } = $props()

  /** Where the thumb has been dragged to. Only the latest place is sought, however fast it moves. */
  let wanted = $state<number>()

  async function scrub(ply: number): Promise<void> {
    const seeking = wanted !== undefined
    wanted = ply
    playback.pause()
    if (seeking) return
    try {
      for (let sought; sought !== wanted;) await session.seek((sought = wanted))
    } finally {
      wanted = undefined
    }
  }
</script>

<div class="timeline" role="group" aria-label="Timeline">
  <Button
    kind="primary"
    icon={playback.playing ? Pause : Play}
    label={playback.playing ? 'Pause' : 'Play'}
    disabled={session.state.length === 0}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => playback.toggle()}
  />
  <input
    type="range"
    aria-label="Move"
    min="0"
    max={session.state.length}
    value={wanted ?? session.state.ply}
    oninput={(event) => scrub(event.currentTarget.valueAsNumber)}
    onpointerup={(event) => event.currentTarget.blur()}
  />
  <span class="soft count">
    {session.state.ply.toLocaleString('en-GB')} / {session.state.length.toLocaleString('en-GB')}
  </span>
  <select aria-label="Speed" bind:value={playback.speed}>
    {#each PLAYBACK_SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
</div>

<style>
  .timeline {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: min(48rem, 100%);
    margin: 0 auto;
    padding: var(--space-2) var(--space-4);
  }

  input {
    flex: 1;
    min-width: 3rem;
  }

  .count {
    min-width: 5rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  @container style(--cramped: true) {
    .count {
      min-width: 0;
    }
  }
</style>
