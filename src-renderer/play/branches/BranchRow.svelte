<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import { tick } from 'svelte'
  import type { Verdict } from '@shared/game'
  import type { Grade } from '@shared/grades'
  import { msg, t, type Message } from '@shared/messages'
  import { MAX_BRANCH_NAME, type Branch } from '@shared/play'
  import { api } from '../../bridge'
  import { useDismissal } from '../../input/dismissal.svelte'
  import Button from '../../ui/Button.svelte'
  import ListButton from '../../ui/ListButton.svelte'
  import { describeProspects } from '../analysis/wording'
  import type { GameSession } from '../game-session.svelte'
  import GradeIcon from '../marks/GradeIcon.svelte'
  import BranchThumbnail from './BranchThumbnail.svelte'
  import type { BranchVerdict } from './verdicts.svelte'

  interface Props {
    session: GameSession
    branch: Branch
    /** Its place in the list, from 1. */
    line: number
    origin: string
    /** The moves of the longest branch. */
    longest: number
    verdict?: BranchVerdict
    onrename: (name: string) => void
  }

  let { session, branch, line, origin, longest, verdict, onrename }: Props = $props()

  const SIGNS: Record<Verdict, Grade> = { winnable: 'good', lost: 'lost', unknown: 'unknown' }

  let row: HTMLElement
  /** The name being typed. */
  let draft = $state<string>()

  /** With several players a result is good for one and bad for another, so it has no sign. */
  const sign = $derived(
    session.info.seats
      ? undefined
      : ({ won: 'best', lost: 'lost', playing: SIGNS[verdict?.verdict ?? 'unknown'] } as const)[branch.status],
  )

  function describeEnd({ status, winner, turn = 0 }: Branch): Message {
    if (winner) return msg('branches.wonBy', { name: session.seatNames[winner - 1] })
    if (status !== 'playing') return msg(status === 'won' ? 'branches.won' : 'branches.lost')
    if (!verdict) return msg('analysis.verdict', { verdict: 'unknown' })
    if (session.info.seats) return describeProspects(session.info.goals[0], verdict, session.seatNames[turn])
    return verdict.verdict === 'unknown'
      ? msg('branches.undecided')
      : msg('analysis.verdict', { verdict: verdict.verdict })
  }

  function share(ply: number): string {
    return `${(100 * ply) / longest}%`
  }

  function keepName(): void {
    const name = draft?.trim()
    draft = undefined
    if (name !== undefined && name !== (branch.name ?? '')) onrename(name)
  }

  async function stopNaming({ keep }: { keep: boolean }): Promise<void> {
    if (keep) keepName()
    draft = undefined
    await tick()
    row.querySelector<HTMLElement>('.naming button')?.focus()
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void stopNaming({ keep: true })
  }

  useDismissal({ isOpen: () => draft !== undefined, dismiss: () => stopNaming({ keep: false }) })
</script>

<li bind:this={row}>
  <ListButton
    aria-current={branch.current}
    onclick={() => session.act((at) => api.session.followBranch({ ...at, tip: branch.tip }))}
  >
    <BranchThumbnail {session} tip={branch.tip} />
    <span class="words">
      {#if branch.name}<span class="title" translate="no">{branch.name}</span>{/if}
      <span class={branch.name ? 'small' : 'title'}>{t('play.branch', { line, moves: branch.length })}</span>
      <span class="verdict small">
        {#if sign}<GradeIcon grade={sign} />{/if}
        {t(describeEnd(branch))}
      </span>
      <span class="track" aria-hidden="true">
        <span class="shared" style:width={share(branch.forkPly)}></span>
        <span class="own {branch.status}" style:width={share(branch.length - branch.forkPly)}></span>
        {#if branch.current}<span class="cursor" style:left={share(Math.min(session.state.ply, longest))}></span>{/if}
      </span>
      <span class="soft small">{origin}</span>
    </span>
  </ListButton>
  {#if draft === undefined}
    <span class="naming">
      <Button
        kind="quiet"
        icon={Pencil}
        label={t('branches.rename', { line })}
        onclick={() => (draft = branch.name ?? '')}
      />
    </span>
  {:else}
    <form onsubmit={submit}>
      <input
        aria-label={t('branches.name', { line })}
        placeholder={t('branches.name', { line })}
        maxlength={MAX_BRANCH_NAME}
        bind:value={draft}
        onblur={() => queueMicrotask(keepName)}
        {@attach (input) => input.select()}
      />
    </form>
  {/if}
</li>

<style>
  li {
    position: relative;
    content-visibility: auto;
    contain-intrinsic-height: auto 6rem;
  }

  li > :global(button) {
    padding-inline: var(--space-2);
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.125rem;
    min-width: 0;
    padding: var(--space-1) 0;
  }

  .title {
    padding-right: calc(var(--control-height) - var(--space-2));
    overflow-wrap: anywhere;
  }

  .small {
    font-weight: 600;
  }

  .verdict {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .naming :global(button) {
    position: absolute;
    top: 0;
    right: 0;
    outline-offset: -0.1875rem;
  }

  /* It covers the row's words, and leaves the thumbnail in sight. */
  form {
    position: absolute;
    inset: 0 0 0 calc(min(5rem, 30%) + var(--space-4));
    display: flex;
    align-items: center;
    padding: 0 var(--space-2);
    background: var(--surface);
  }

  input {
    width: 100%;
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
