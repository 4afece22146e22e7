<!-- The best few lines. The one under the pointer, or with the focus, is played out on the board. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { GradedLine } from '@shared/grades'
  import { t } from '@shared/messages'
  import { api } from '../../bridge'
  import { useDismissal } from '../../input/dismissal.svelte'
  import { focusControl } from '../../input/focus'
  import { useCommands, type Action } from '../../input/live-commands.svelte'
  import { ANALYSIS_COMMANDS } from '../../input/shell-commands'
  import ListButton from '../../ui/ListButton.svelte'
  import type { Coach } from '../coach/coach.svelte'
  import type { Marks } from '../game-session.svelte'
  import GradeIcon from '../marks/GradeIcon.svelte'
  import { describeProspects, GRADE_LABELS } from './wording'

  let { coach, lines }: { coach: Coach; lines: GradedLine[] } = $props()

  /** How long a line's first step is pointed out before it is played. */
  const POINTING_MS = 450

  const session = untrack(() => coach.session)
  let list: HTMLElement
  /** The lines keep their order while one is pointed at, so that a click plays the one that was seen. */
  let pointed = $state.raw<{ order: GradedLine[]; index: number; byKeys: boolean }>()
  const shown = $derived(
    pointed?.order.map((line) => lines.find((fresh) => keyOf(fresh) === keyOf(line)) ?? line) ?? lines,
  )
  const previewed = $derived(pointed?.order[pointed.index])
  const isPointing = $derived(pointed !== undefined)
  let ownMarks: Marks | undefined

  // What the coach had marked comes back afterwards, unless the game or the marks have changed meanwhile.
  $effect(() => {
    if (!isPointing) return
    const before = untrack(() => session.marks)
    // A teardown reads state as it was before the update, so this waits until the update is over.
    return () => queueMicrotask(() => session.marks === ownMarks && (session.marks = before))
  })

  $effect(() => {
    if (!previewed) return
    const { moves, place } = previewed
    let isWanted = true
    session.marks = ownMarks = { highlighted: place.piece, destination: place.destination }
    const timer = setTimeout(async () => {
      const preview = await api.analysis.previewLine({ session: session.id, moves })
      if (isWanted) void session.demonstrate(preview?.phases)
    }, POINTING_MS)
    return () => {
      isWanted = false
      clearTimeout(timer)
      void session.demonstrate()
    }
  })

  function keyOf({ moves }: GradedLine): string {
    return moves.join(' ')
  }

  function notation({ opening, continues }: GradedLine): string {
    const moves = opening.join(opening.every((move) => move.length === 1) ? '' : '  ')
    return continues ? `${moves} …` : moves
  }

  function point(index: number, byKeys: boolean): void {
    if (pointed?.index !== index || byKeys) pointed = { order: pointed?.order ?? lines, index, byKeys }
  }

  function focus(index: number): void {
    focusControl(list.querySelectorAll('button')[(index + shown.length) % shown.length])
  }

  function leave(): void {
    pointed = undefined
    if (list.contains(document.activeElement)) (document.activeElement as HTMLElement).blur()
  }

  function play({ moves }: GradedLine): void {
    if (!session.takesMoves) return
    leave()
    void session.act((at) => api.analysis.playLine({ ...at, moves }))
  }

  function whileChoosing(run: (index: number) => void): Action {
    return { run: () => pointed && run(pointed.index), enabled: () => Boolean(pointed?.byKeys) }
  }

  useDismissal({ isOpen: () => Boolean(pointed?.byKeys), dismiss: leave })
  useCommands(ANALYSIS_COMMANDS, {
    chooseLine: () => focus(pointed?.byKeys ? pointed.index + 1 : 0),
    previousLine: whileChoosing((index) => focus(index - 1)),
    nextLine: whileChoosing((index) => focus(index + 1)),
    playLine: whileChoosing((index) => play(shown[index])),
  })
</script>

<ol
  aria-label={t('analysis.lines')}
  bind:this={list}
  onpointerleave={() => !pointed?.byKeys && leave()}
  onfocusout={({ relatedTarget }) =>
    !list.contains(relatedTarget as Node) && queueMicrotask(() => (pointed = undefined))}
>
  {#each shown as line, index (index)}
    <li>
      <ListButton
        aria-current={pointed?.index === index}
        onpointermove={() => point(index, false)}
        onfocus={({ currentTarget }) => point(index, currentTarget.matches(':focus-visible'))}
        onclick={({ detail: clicks }) => clicks <= 1 && play(line)}
      >
        <GradeIcon grade={line.grade} />
        <span class="words">
          <span class="heading">
            <span>{t(GRADE_LABELS[line.grade])}</span>
            <span class="moves soft small ellipsis" translate="no">{notation(line)}</span>
          </span>
          <span class="prospects small">
            {t(describeProspects(coach.goal, line, session.seatNames[session.state.turn ?? 0]))}
          </span>
        </span>
      </ListButton>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0 calc(-1 * var(--space-2));
    padding: 0;
    list-style: none;
  }

  li :global(button) {
    gap: var(--space-2);
    padding-inline: var(--space-2);
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-2);
    font-weight: 800;
  }

  .moves {
    flex: 1 1 3em;
    font-weight: 500;
    text-align: right;
    white-space: pre;
  }

  .prospects {
    display: block;
    font-weight: 500;
  }
</style>
