<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import Restart from '@lucide/svelte/icons/rotate-ccw'
  import Skip from '@lucide/svelte/icons/skip-forward'
  import Trash from '@lucide/svelte/icons/trash'
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import { useCommands } from '../../input/live-commands.svelte'
  import { PLAY_COMMANDS } from '../../input/shell-commands'
  import ScratchFrame from '../../play/scratch/ScratchFrame.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Stat from '../../ui/Stat.svelte'
  import { PRACTICE_COMMANDS } from './commands'
  import ExerciseMessage from './ExerciseMessage.svelte'
  import type { OpenExercise, Sitting } from './sitting.svelte'
  import { Tries } from './tries.svelte'

  let props: OpenExercise & { sitting: Sitting } = $props()

  const { exercise, session, Board, sitting } = untrack(() => ({ ...props }))
  const tries = new Tries(session, exercise, (wasRight) => sitting.count(wasRight))
  const place = { number: sitting.index + 1, total: sitting.keys.length }
  const isRight = $derived(tries.judgement?.result === 'good')

  useCommands(PRACTICE_COMMANDS, {
    nextExercise: { run: () => sitting.next(), enabled: () => isRight },
    retryExercise: {
      run: () => session.restart(),
      disabledBecause: () => tries.isFresh && 'disabled.noMoves',
      typedAhead: () => session.awaitsReply,
    },
    revealAnswer: () => tries.reveal(),
  })
  useCommands(PLAY_COMMANDS, {
    undo: {
      run: () => session.undo(),
      disabledBecause: () => !session.state.canUndo && 'disabled.nothingToUndo',
      typedAhead: () => session.awaitsReply,
    },
  })
</script>

<ScratchFrame {session} {Board} title={t('practice.title')} subtitle={t(session.info.title)}>
  {#snippet counters()}<Stat label={t('practice.place')} value={t('practice.placeOf', place)} />{/snippet}
  {#snippet message()}
    <ExerciseMessage info={session.info} {exercise} {tries} isLast={place.number === place.total} />
  {/snippet}
  <div>
    <CommandButton name="retryExercise" icon={Restart} show="key" />
    <CommandButton name="revealAnswer" icon={Eye} show="key" />
  </div>
  <div>
    <CommandButton name="removeExercise" label={t('practice.remove')} icon={Trash} />
    <CommandButton name="skipExercise" icon={Skip} show="key" />
  </div>
</ScratchFrame>
