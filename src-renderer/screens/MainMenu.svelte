<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { tick } from 'svelte'
  import { t } from '@shared/messages'
  import { bindingLabels } from '../input/binding-labels.svelte'
  import { labelOf, MENU_LABELS, MENUS, type MenuName } from '../input/command'
  import { isEnabled, runCommand, whyDisabled } from '../input/live-commands.svelte'
  import { featuredCommands, menuGroups } from '../input/menus'
  import Dialog from '../ui/Dialog.svelte'
  import ListButton from '../ui/ListButton.svelte'

  /** Every menu, drawn in the page so that a gamepad can reach it. */
  let { onclose }: { onclose: () => void } = $props()

  let page = $state<MenuName>()
  const pages = $derived(MENUS.filter((menu) => menuGroups(menu).length > 0))
  const groups = $derived(page ? menuGroups(page) : [featuredCommands()])

  async function choose(name: string): Promise<void> {
    onclose()
    await tick()
    runCommand(name)
  }
</script>

<Dialog title={t('mainMenu.title')} width="36rem" {onclose}>
  <div class="menu">
    <nav aria-label={t('mainMenu.pages')}>
      {#each [undefined, ...pages] as name (name)}
        <ListButton aria-current={page === name} onclick={() => (page = name)}>
          {t(name ? MENU_LABELS[name] : 'mainMenu.firstPage')}
        </ListButton>
      {/each}
    </nav>
    <div class="commands">
      {#if !page}<ListButton data-autofocus onclick={onclose}>{t('mainMenu.continue')}</ListButton>{/if}
      {#each groups as group, index (group[0]?.name)}
        {#if index > 0}<hr />{/if}
        {#each group.filter(({ name }) => name !== 'mainMenu') as command (command.name)}
          {const checked = $derived(command.action.checked?.())}
          {const [key] = $derived(bindingLabels(command))}
          {const reason = $derived(whyDisabled(command))}
          <ListButton
            disabled={!isEnabled(command)}
            aria-description={reason}
            aria-pressed={checked}
            onclick={() => choose(command.name)}
          >
            <span class="label">
              {labelOf(command)}{#if reason}<span class="reason small" aria-hidden="true">{reason}</span>{/if}
            </span>
            {#if checked}<Check aria-hidden={true} />{/if}
            {#if key}<kbd class="soft" aria-hidden="true">{key}</kbd>{/if}
          </ListButton>
        {/each}
      {/each}
    </div>
  </div>
</Dialog>

<style>
  .menu {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(5rem, 1fr) 3fr;
    gap: var(--space-3);
    height: 26rem;
    min-height: 0;
    margin: 0 calc(-1 * var(--space-3));
  }

  nav {
    padding-right: var(--space-3);
    border-right: 1px solid var(--line);
  }

  nav,
  .commands {
    overflow: auto;
  }

  .label {
    flex: 1;
  }

  .reason {
    display: block;
    font-weight: 400;
  }

  hr {
    margin: var(--space-1) var(--space-3);
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
