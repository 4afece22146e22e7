<script lang="ts">
  import { t } from '@shared/messages'
  import type { Branch } from '@shared/play'
  import { api } from '../bridge'
  import ListButton from '../ui/ListButton.svelte'
  import Progress from '../ui/Progress.svelte'
  import type { GameSession } from './game-session.svelte'
  import SidePanel from './SidePanel.svelte'

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props()

  /** Listing replays each new line, so it waits for a pause in the play. */
  const SETTLE_MS = 200
  const SHOW_PROGRESS_MS = 700
  const TITLES = { playing: 'play.branch', won: 'play.branchWon', lost: 'play.branchLost' } as const

  let branches = $state.raw<Branch[]>()
  let slow = $state(false)
  const longest = $derived(Math.max(1, ...(branches ?? []).map(({ length }) => length)))

  $effect(() => {
    const { session: id } = session.state
    const timer = setTimeout(async () => (branches = await api.session.branches({ session: id })), SETTLE_MS)
    return () => clearTimeout(timer)
  })

  $effect(() => {
    const timer = setTimeout(() => (slow = true), SHOW_PROGRESS_MS)
    return () => clearTimeout(timer)
  })

  function share(ply: number): string {
    return `${(100 * ply) / longest}%`
  }

  function origin({ parentTip, forkPly }: Branch): string {
    const parent = branches?.findIndex(({ tip }) => tip === parentTip) ?? -1
    return parent < 0 ? t('play.branchFromStart') : t('play.branchFork', { line: parent + 1, move: forkPly })
  }
</script>

<SidePanel title={t('play.branches')} closeLabel={t('play.closeBranches')} {onclose}>
  {#if branches && branches.length < 2}
    <p class="soft">{t('play.branchesHelp')}</p>
  {/if}
  {#if !branches && slow}<Progress label={t('play.listingBranches')} />{/if}
  <div>
    {#each branches ?? [] as branch, index (branch.tip)}
      <ListButton
        aria-current={branch.current}
        onclick={() => session.act((at) => api.session.followBranch({ ...at, tip: branch.tip }))}
      >
        <span class="line">
          <span>
            {t(TITLES[branch.status], { line: index + 1, moves: branch.length })}
          </span>
          <span class="track" aria-hidden="true">
            <span class="shared" style:width={share(branch.forkPly)}></span>
            <span class="own {branch.status}" style:width={share(branch.length - branch.forkPly)}></span>
            {#if branch.current}<span class="cursor" style:left={share(Math.min(session.state.ply, longest))}
              ></span>{/if}
          </span>
          <span class="soft small">{origin(branch)}</span>
        </span>
      </ListButton>
    {/each}
  </div>
</SidePanel>

<style>
  .line {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    padding: var(--space-1) 0;
  }

  .track {
    position: relative;
    display: flex;
    align-items: center;
    height: 0.75rem;
  }

  .shared {
    border-top: 0.125rem dotted var(--line-strong);
  }

  .own {
    min-width: 0.375rem;
    height: 0.375rem;
    border-radius: 1rem;
    background: var(--accent);
  }

  .won {
    background: var(--good);
  }

  .lost {
    background: var(--bad);
  }

  .cursor {
    position: absolute;
    width: 0.75rem;
    height: 0.75rem;
    border: 0.1875rem solid var(--text);
    border-radius: 50%;
    background: var(--surface);
    translate: -50%;
  }
</style>
