<!-- Every solution of one level. Other people's stay hidden until asked for. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste'
  import Cpu from '@lucide/svelte/icons/cpu'
  import Eye from '@lucide/svelte/icons/eye'
  import { SvelteSet } from 'svelte/reactivity'
  import type { Solution } from '@shared/games/sokoban/library'
  import { bestFor, OBJECTIVES } from '@shared/games/sokoban/measures'
  import { MAX_TOGETHER } from '@shared/games/sokoban/solver'
  import { t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import ConfirmRemoval from '../../../../ui/ConfirmRemoval.svelte'
  import { watchSolution } from '../../open'
  import { askAboutLevel } from '../../solver/request.svelte'
  import { live } from '../live.svelte'
  import PasteSolution from './PasteSolution.svelte'
  import SolutionEntry from './SolutionEntry.svelte'
  import type { Subject } from './subject'
  import { countsMessage } from './words'

  interface Props {
    level: Subject
    showsOthers?: boolean
    /** Called as a replay or the optimiser opens. */
    onleave?: () => void
  }

  let { level, showsOthers = false, onleave }: Props = $props()

  const AT_A_TIME = 50
  let revealedFor = $state<string>()
  let most = $state(AT_A_TIME)
  let pasting = $state(false)
  let removing = $state.raw<Solution>()
  const ticked = new SvelteSet<string>()

  const key = $derived(level.key)
  const solutions = live(() => key, api.solutions.list)
  const all = $derived(solutions.query === key ? solutions.value : undefined)
  const revealed = $derived(showsOthers || revealedFor === key)
  const shown = $derived(all?.filter(({ origin, mine }) => revealed || mine || origin !== 'imported') ?? [])
  const hidden = $derived((all?.length ?? 0) - shown.length)
  const bests = $derived(OBJECTIVES.flatMap((objective) => bestFor(shown, objective) ?? []))
  const ordered = $derived([...new Set([...bests, ...shown])])
  const chosen = $derived(shown.filter(({ id }) => ticked.has(id)))

  export function paste(): void {
    pasting = true
  }

  function replay({ id }: Solution): void {
    watchSolution(id, level.place)
    onleave?.()
  }

  function optimise(solutions: Solution[]): void {
    askAboutLevel(level, 'optimise', { solutions: solutions.map(({ id }) => id) })
    onleave?.()
  }
</script>

{#if all?.length === 0}<p class="soft">{t('solutions.noneOfLevel')}</p>{/if}
{#if ordered.length > 0}
  <ul aria-label={t('solutions.ofLevel')}>
    {#each ordered.slice(0, most) as solution (solution.id)}
      <SolutionEntry
        {solution}
        {level}
        records={OBJECTIVES.filter((_, index) => bests[index] === solution)}
        chosen={shown.length > 1 ? ticked.has(solution.id) : undefined}
        onchoose={(isChosen) => ticked[isChosen ? 'add' : 'delete'](solution.id)}
        onoptimise={() => optimise([solution])}
        onreplay={() => replay(solution)}
        onremove={() => (removing = solution)}
      />
    {/each}
  </ul>
{/if}
<div class="row small">
  {#if ordered.length > most}<Button onclick={() => (most += AT_A_TIME)}>{t('library.showMore')}</Button>{/if}
  {#if hidden > 0}
    <Button icon={Eye} onclick={() => (revealedFor = key)}>{t('solutions.showOthers', { count: hidden })}</Button>
  {/if}
  {#if shown.length > 1}
    <Button icon={Cpu} onclick={() => optimise(chosen.length > 0 ? chosen : shown.slice(0, MAX_TOGETHER))}>
      {chosen.length > 0 ? t('solutions.optimiseChosen', { count: chosen.length }) : t('solutions.optimiseAll')}
    </Button>
  {/if}
  <Button icon={ClipboardPaste} onclick={paste}>{t('solutions.paste')}</Button>
</div>

{#if pasting}<PasteSolution
    {level}
    onkept={(mine) => mine || (revealedFor = key)}
    onclose={() => (pasting = false)}
  />{/if}
{#if removing}
  {const { id } = $derived(removing)}
  <ConfirmRemoval
    title={t('solutions.confirmRemoval')}
    text={t('solutions.removal', { counts: countsMessage(removing) })}
    onremove={() => api.solutions.remove(id)}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    border-bottom: 1px solid var(--line);
    list-style: none;
  }
</style>
