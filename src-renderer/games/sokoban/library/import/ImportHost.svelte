<!-- Mounted on every screen: takes dropped and opened files, and shows an import's progress and summary. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down'
  import { t } from '@shared/messages'
  import { api, on } from '../../../../bridge'
  import { useCommands } from '../../../../input/live-commands.svelte'
  import { go } from '../../../../state/navigation.svelte'
  import EmptyState from '../../../../ui/EmptyState.svelte'
  import { LIBRARY_COMMANDS } from '../commands'
  import ImportDialog from './ImportDialog.svelte'
  import { imports } from './imports.svelte'
  import ImportStatus from './ImportStatus.svelte'
  import ImportSummary from './ImportSummary.svelte'

  /** How many nested elements the drag is inside. */
  let dragDepth = $state(0)
  let draggingOwnText = false

  useCommands(LIBRARY_COMMANDS, {
    library: () => go('library'),
    solutions: () => go('solutions'),
    importPacks: () => (imports.choosing = true),
    importFiles: () => imports.chooseFiles(false),
    importFolder: () => imports.chooseFiles(true),
  })

  async function takeOpenedFiles(): Promise<void> {
    const paths = await api.app.takeOpenedFiles()
    if (paths.length > 0) await imports.start({ paths }, { opened: true })
  }

  void takeOpenedFiles()
  $effect(() => on('filesOpened', takeOpenedFiles))

  /** Files anywhere, and text from another program unless a field would take it. */
  function isImport({ dataTransfer, target }: DragEvent): boolean {
    const types = dataTransfer?.types ?? []
    const overField = target instanceof Element && target.matches('input, textarea')
    return types.includes('Files') || (types.includes('text/plain') && !overField && !draggingOwnText)
  }

  function drop(event: DragEvent): void {
    dragDepth = 0
    if (!event.dataTransfer || !isImport(event)) return
    event.preventDefault()
    const paths = Array.from(event.dataTransfer.files, window.quadrille.pathOfFile).filter(Boolean)
    void imports.start(paths.length > 0 ? { paths } : { text: event.dataTransfer.getData('text/plain') })
  }
</script>

<svelte:window
  ondragstart={() => (draggingOwnText = true)}
  ondragend={() => (draggingOwnText = false)}
  ondragenter={(event) => (dragDepth += Number(isImport(event)))}
  ondragleave={(event) => (dragDepth = Math.max(0, dragDepth - Number(isImport(event))))}
  ondragover={(event) => isImport(event) && event.preventDefault()}
  ondrop={drop}
/>

{#if dragDepth > 0}
  <div class="target">
    <EmptyState icon={FileDown} title={t('import.drop')} text={t('import.dropHelp')} />
  </div>
{/if}
<ImportStatus />
{#if imports.choosing}<ImportDialog />{/if}
{#each imports.summaries.slice(0, 1) as finished (finished)}
  <ImportSummary report={finished.report} onfinish={(mine) => imports.finishSummary(mine)} />
{/each}

<style>
  .target {
    position: fixed;
    inset: var(--space-3);
    z-index: 10;
    display: flex;
    border: 0.1875rem dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--page) 92%, transparent);
    pointer-events: none;
  }
</style>
