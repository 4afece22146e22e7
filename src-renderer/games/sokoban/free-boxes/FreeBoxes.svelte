<!-- A lost position with only the boxes at fault, to push about freely. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Flask from '@lucide/svelte/icons/flask-conical'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Restart from '@lucide/svelte/icons/rotate-ccw'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { onDestroy, untrack } from 'svelte'
  import { arrangementOf, isReversePlay } from '@shared/games/sokoban/play'
  import { t } from '@shared/messages'
  import type { PlayView } from '@shared/play'
  import { useDismissal } from '../../../input/dismissal.svelte'
  import { useCommands } from '../../../input/live-commands.svelte'
  import { APP_COMMANDS, PLAY_COMMANDS } from '../../../input/shell-commands'
  import Banner from '../../../play/Banner.svelte'
  import { GameSession } from '../../../play/game-session.svelte'
  import ScratchFrame from '../../../play/scratch/ScratchFrame.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import Stat from '../../../ui/Stat.svelte'
  import BareBoard from '../play/BareBoard.svelte'

  let { view, onclose }: { view: PlayView; onclose: () => void } = $props()

  const session = new GameSession(untrack(() => view))
  const count = arrangementOf(session.header.setup)!.boxes.length
  const caption = isReversePlay(session.header.setup) ? 'sokoban.free.captionInReverse' : 'sokoban.free.caption'
  const typedAhead = (): boolean => session.awaitsReply

  useDismissal({ dismiss: () => onclose() })
  useCommands(APP_COMMANDS, { back: () => onclose() })
  useCommands(PLAY_COMMANDS, {
    undo: {
      run: () => session.undo(),
      disabledBecause: () => !session.state.canUndo && 'disabled.nothingToUndo',
      typedAhead,
    },
    redo: {
      run: () => session.redo(),
      disabledBecause: () => !session.state.canRedo && 'disabled.nothingToRedo',
      typedAhead,
    },
    restart: {
      run: () => session.restart(),
      disabledBecause: () => !session.state.canUndo && 'disabled.atStart',
      typedAhead,
    },
  })
  onDestroy(() => session.close())
</script>

<ScratchFrame
  {session}
  Board={BareBoard}
  title={t('sokoban.free.title', { count })}
  subtitle={t('sokoban.free.subtitle')}
  onback={onclose}
>
  {#snippet counters()}
    {const placed = $derived(count - session.shown.facts.loose)}
    <Stat label={t('sokoban.free.home')} value={t('sokoban.status.placedOf', { placed, boxes: count })} />
  {/snippet}
  {#snippet message()}<Banner icon={Flask} text={t(caption, { count })} />{/snippet}
  <div>
    <CommandButton name="undo" icon={Undo} show="key" />
    <CommandButton name="redo" icon={Redo} show="key" />
    <CommandButton name="restart" icon={Restart} show="key" />
  </div>
  <div><CommandButton name="back" label={t('sokoban.free.return')} icon={ArrowLeft} kind="primary" show="key" /></div>
</ScratchFrame>
