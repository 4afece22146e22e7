<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import type { Branch } from '@shared/play'
  import { api } from '../../bridge'
  import Progress from '../../ui/Progress.svelte'
  import SearchStatus from '../analysis/SearchStatus.svelte'
  import type { Coach } from '../coach/coach.svelte'
  import SidePanel from '../SidePanel.svelte'
  import BranchRow from './BranchRow.svelte'
  import { Verdicts } from './verdicts.svelte'

  let { coach, onclose }: { coach: Coach; onclose: () => void } = $props()

  /** Listing replays each new line, so it waits for a pause in the play. */
  const SETTLE_MS = 200
  const SHOW_PROGRESS_MS = 700

  const session = untrack(() => coach.session)
  const verdicts = new Verdicts(session)
  let listing = $state.raw<{ play: string; branches: Branch[] }>()
  let slow = $state(false)
  const branches = $derived(listing?.play === session.state.play ? listing.branches : undefined)
  const longest = $derived(Math.max(1, ...(branches ?? []).map(({ length }) => length)))
  const undecided = $derived(verdicts.undecided(branches ?? []))

  $effect(() => {
    const { play } = session.state
    const timer = setTimeout(() => list(play), SETTLE_MS)
    return () => clearTimeout(timer)
  })

  $effect(() => {
    const timer = setTimeout(() => (slow = true), SHOW_PROGRESS_MS)
    return () => clearTimeout(timer)
  })

  async function list(play: string): Promise<void> {
    listing = { play, branches: await api.session.branches({ session: session.id }) }
  }

  async function rename({ tip }: Branch, name: string): Promise<void> {
    if (!branches || !session.isOpen) return
    await api.session.nameBranch({ session: session.id, tip, name })
    if (session.isOpen) await list(session.state.play)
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
  {#if coach.mayHelp && undecided.length > 0}
    <SearchStatus
      busy={verdicts.isJudging ? t('branches.judging') : undefined}
      offer={verdicts.of(undecided[0]) ? t('analysis.thinkLonger') : t('branches.judge')}
      onstart={() => verdicts.judge(undecided)}
      onstop={() => verdicts.stop()}
    >
      {t('branches.judgingIsHelp')}
    </SearchStatus>
  {/if}
  <ol>
    {#each branches ?? [] as branch, index (branch.tip)}
      <BranchRow
        {session}
        {branch}
        {longest}
        line={index + 1}
        origin={origin(branch)}
        verdict={verdicts.of(branch)}
        onrename={(name) => rename(branch, name)}
      />
    {/each}
  </ol>
</SidePanel>

<style>
  ol {
    margin: 0 calc(-1 * var(--space-2));
    padding: 0;
    list-style: none;
  }
</style>
