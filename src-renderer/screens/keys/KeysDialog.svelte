<script lang="ts">
  import { listOf, t } from '@shared/messages'
  import { reboundKeys, reboundPad } from '../../input/bindings.svelte'
  import { bindingLabels } from '../../input/binding-labels.svelte'
  import {
    labelOf,
    MENU_LABELS,
    MENUS,
    mergeTables,
    type Command,
    type Device,
    type KeyScope,
  } from '../../input/command'
  import { liveCommands } from '../../input/live-commands.svelte'
  import { nameOfPad, padTeaching } from '../../input/pad-teaching.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ListButton from '../../ui/ListButton.svelte'
  import CaptureDialog from './CaptureDialog.svelte'
  import { resetBindings } from './rebind'
  import { KEY_SCOPES } from './scopes'

  /** Lists every command's keys and gamepad buttons, and lets the player change them. */
  let { onclose }: { onclose: () => void } = $props()

  let scope = $state.raw(scopeOnScreen())
  let capture = $state.raw<{ command: Command; device: Device }>()
  let losses = $state.raw<string[]>([])
  const changed = $derived(Object.keys({ ...reboundKeys.value, ...reboundPad.value }).length > 0)
  const sections = $derived.by(() => {
    const byMenu = Map.groupBy(mergeTables(scope.tables), (command) => command.menu)
    return [undefined, ...MENUS].flatMap((menu) =>
      byMenu.has(menu) ? [{ title: t(menu ? MENU_LABELS[menu] : 'keys.withoutMenu'), commands: byMenu.get(menu) }] : [],
    )
  })

  function reset(): void {
    resetBindings()
    losses = []
  }

  /** The scope with the most live commands and the fewest others. */
  function scopeOnScreen(): KeyScope {
    const live = liveCommands().map(({ id }) => id)
    const fit = ({ tables }: KeyScope): number =>
      mergeTables(tables).reduce((sum, { id }) => sum + (live.includes(id) ? 4 : -1), 0)
    return KEY_SCOPES.reduce((best, other) => (fit(other) > fit(best) ? other : best))
  }
</script>

{#snippet binding(command: Command, device: Device)}
  {const labels = $derived(bindingLabels(command, device))}
  {const names = $derived({ command: labelOf(command), device })}
  <td>
    <ListButton
      aria-label={labels.length > 0
        ? t('keys.binding', { ...names, chords: listOf('or', labels) })
        : t('keys.noBinding', names)}
      onclick={() => (capture = { command, device })}
    >
      <span class="row chords">
        {#each labels as label, index (index)}<kbd>{label}</kbd>{:else}<span class="soft">–</span>{/each}
      </span>
    </ListButton>
  </td>
{/snippet}

<Dialog title={t('command.shortcuts')} width="46rem" {onclose}>
  <div class="row">
    <select aria-label={t('keys.screen')} bind:value={scope}>
      {#each KEY_SCOPES as option (option.title)}<option value={option}>
          {t(option.title)}
        </option>{/each}
    </select>
    <p class="soft small">{t('keys.help')}</p>
  </div>
  {#each padTeaching.teachable as id (id)}
    <div class="row">
      <Button onclick={() => (padTeaching.current = id)}>{t('teachPad.open')}</Button>
      <p class="soft small" translate="no">{nameOfPad(id)}</p>
    </div>
  {/each}
  <div class="scroller">
    <table>
      {#each sections as { title, commands } (title)}
        <tbody>
          <tr class="heading">
            <th scope="col">{title}</th>
            <th scope="col" class="soft small">{t('keys.column.key')}</th>
            <th scope="col" class="soft small">{t('keys.column.pad')}</th>
          </tr>
          {#each commands ?? [] as command (command.id)}
            <tr>
              <th scope="row">{labelOf(command)}</th>
              {@render binding(command, 'key')}
              {@render binding(command, 'pad')}
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  </div>
  <div role="status">
    {#each losses as loss, index (index)}<p>{loss}</p>{/each}
  </div>
  {#snippet actions()}
    <Button disabled={!changed} onclick={reset}>{t('keys.reset')}</Button>
    <Button kind="primary" onclick={onclose}>{t('common.done')}</Button>
  {/snippet}
</Dialog>
{#if capture}<CaptureDialog
    {...capture}
    onbound={(latest) => (losses = latest)}
    onclose={() => (capture = undefined)}
  />{/if}

<style>
  .scroller {
    height: 30rem;
    min-height: 6rem;
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  tr {
    border-bottom: 1px solid var(--line);
  }

  th {
    font-weight: inherit;
    text-align: left;
  }

  td {
    padding: 0;
  }

  .heading th {
    padding-block: var(--space-4) var(--space-1);
    font-weight: 800;
  }

  .heading .small {
    padding-left: var(--space-3);
  }

  .chords {
    gap: var(--space-1);
  }
</style>
