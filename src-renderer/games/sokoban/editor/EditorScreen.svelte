<script lang="ts">
  import Crop from '@lucide/svelte/icons/crop'
  import Download from '@lucide/svelte/icons/download'
  import Flip from '@lucide/svelte/icons/flip-horizontal-2'
  import Mirror from '@lucide/svelte/icons/flip-vertical-2'
  import Play from '@lucide/svelte/icons/play'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Rotate from '@lucide/svelte/icons/rotate-cw-square'
  import Save from '@lucide/svelte/icons/save'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { onMount, untrack } from 'svelte'
  import type { SavedCopy } from '@shared/games/sokoban/ipc/editor'
  import type { Drawing, LevelRef } from '@shared/games/sokoban/library'
  import { on } from '../../../bridge'
  import { usesPad } from '../../../input/binding-labels.svelte'
  import { useCommands } from '../../../input/live-commands.svelte'
  import { rememberProps } from '../../../state/navigation.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import Page from '../../../ui/Page.svelte'
  import Toolbar from '../../../ui/Toolbar.svelte'
  import { openLooseLevel, watchMoves } from '../open'
  import { DRAFT_ACTIONS, followCopy, pencilActions, startFrom } from './actions'
  import { EDITOR_COMMANDS } from './commands'
  import { draft, pencil, setAside } from './desk'
  import DraftFields from './DraftFields.svelte'
  import { Judge } from './judge.svelte'
  import SaveDialog from './SaveDialog.svelte'
  import SetAsideDialog from './SetAsideDialog.svelte'
  import SheetBoard from './SheetBoard.svelte'
  import ToolPalette from './ToolPalette.svelte'
  import VerdictCard from './VerdictCard.svelte'

  /** With neither, the last drawing is carried on. */
  let { place, drawing }: { place?: LevelRef; drawing?: Drawing } = $props()

  const judge = new Judge(() => draft.sheet)
  let board: SheetBoard
  let fields: DraftFields
  let saving = $state(false)
  let showingSetAside = $state(false)
  const setAsideCount = $derived(setAside.drafts.length)
  const copy = $derived(draft.label.copy)

  const subtitle = $derived.by(() => {
    const where = copy && `Level ${copy.place.number} of ${copy.packTitle}`
    return [where, draft.unsaved && 'Unsaved changes'].filter(Boolean).join(' · ')
  })

  function showCursor(): void {
    board.showCursor()
  }

  function watchSolution(): void {
    if (judge.verdict?.outcome === 'solved') watchMoves(draft.drawing, judge.verdict.lurd)
  }

  function saved(copy: SavedCopy, title: string): void {
    draft.relabel({ copy, title })
    draft.markKept()
  }

  useCommands(EDITOR_COMMANDS, {
    ...DRAFT_ACTIONS,
    ...pencilActions(showCursor),
    nameLevel: () => fields.focusTitle(),
    startFromSetAside: () => (showingSetAside = true),
    saveLevel: () => (saving = true),
    testPlay: { run: () => openLooseLevel(draft.drawing, { trial: true }), enabled: () => judge.isPlayable },
    thinkLonger: { run: () => judge.thinkLonger(), enabled: () => judge.verdict?.outcome === 'unknown' },
    stopThinking: { run: () => judge.stop(), enabled: () => judge.isThinking },
    watchSolution: { run: watchSolution, enabled: () => judge.verdict?.outcome === 'solved' },
  })

  $effect(() => {
    if (!copy) return
    untrack(() => void followCopy())
    return on('libraryChanged', followCopy)
  })

  onMount(() => {
    showCursor()
    void startFrom(place, drawing)
    // Coming back from a test play must not start over.
    rememberProps({})
  })
</script>

<Page title="Level editor" {subtitle}>
  {#snippet actions()}
    {#if setAsideCount > 0}
      <CommandButton name="startFromSetAside" label="Set aside ({setAsideCount})" />
    {/if}
    <CommandButton name="exportLevel" icon={Download} label="Export" show="fit" />
    <CommandButton name="saveLevel" icon={Save} label="Save" kind="plain" />
    <CommandButton name="testPlay" icon={Play} kind="primary" show="key" />
  {/snippet}

  <div class="middle">
    <div class="stack easel">
      <ToolPalette bind:tool={pencil.tool} />
      <SheetBoard {pencil} faults={judge.faults} bind:this={board} />
      {#if !usesPad()}<p class="soft small">Drag to draw, Shift+drag for a rectangle, right click to erase.</p>{/if}
    </div>
    <div class="card stack panel">
      <VerdictCard {judge} />
      <DraftFields {draft} ondone={showCursor} bind:this={fields} />
    </div>
  </div>

  <div class="controls">
    <Toolbar label="Controls">
      <div>
        <CommandButton name="undo" icon={Undo} show="key" />
        <CommandButton name="redo" icon={Redo} show="key" />
      </div>
      <div>
        <CommandButton name="rotate" icon={Rotate} label="Rotate" show="fit" />
        <CommandButton name="mirror" icon={Mirror} label="Mirror" show="fit" />
        <CommandButton name="flip" icon={Flip} label="Flip" show="fit" />
        <CommandButton name="trim" icon={Crop} label="Trim" show="fit" />
      </div>
      <div role="group" aria-label="Start from">
        <span class="soft" aria-hidden="true">Start from</span>
        <CommandButton name="startBlank" label="Blank" />
        <CommandButton name="startFromLevel" label="Level in play" />
        <CommandButton name="startFromClipboard" label="Clipboard" />
      </div>
    </Toolbar>
  </div>
</Page>

{#if saving}
  <SaveDialog drawing={draft.drawing} {copy} onsaved={saved} onclose={() => (saving = false)} />
{:else if showingSetAside}
  <SetAsideDialog onclose={() => (showingSetAside = false)} />
{/if}

<style>
  .middle {
    display: flex;
    flex: 1 1 0;
    gap: var(--space-3);
    min-height: 0;
    padding: 0 var(--space-3) var(--space-3);
  }

  .easel {
    flex: 1;
    gap: var(--space-2);
    min-width: 0;
    text-align: center;
  }

  .panel {
    gap: var(--space-2);
    width: min(19rem, 33%);
    padding: var(--space-3);
    overflow: auto;
  }

  .controls {
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  @container screen (width < 40rem) {
    .middle {
      flex-direction: column;
      overflow: auto;
    }

    .easel {
      flex: 1 0 16rem;
    }

    .panel {
      flex: none;
      width: auto;
    }
  }

  @container style(--cramped: true) {
    .controls span.soft {
      display: none;
    }
  }
</style>
