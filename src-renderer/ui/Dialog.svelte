<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { untrack, type Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import { openDialogs } from '../state/dialogs.svelte'
  import Button from './Button.svelte'

  /** Open for as long as it is mounted. The control marked `data-autofocus`, or else the first, gets the focus. */
  interface Props {
    title: string
    onclose: () => void
    /** Enter in a field, or a button of type `submit`. */
    onsubmit?: () => unknown
    width?: string
    children: Snippet
    /** The buttons at the foot, the main one last. */
    actions?: Snippet
  }

  let { title, onclose, onsubmit, width = '30rem', children, actions }: Props = $props()
  const titleId = $props.id()

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement
    untrack(() => openDialogs.add(dialog))
    dialog.showModal()
    const first = [
      '[data-autofocus]',
      '.body :is(input, select, textarea, button):enabled',
      'footer button:enabled:last-child',
    ]
      .map((selector) => dialog.querySelector<HTMLElement>(selector))
      .find(Boolean)
    first?.focus()
    return () => {
      openDialogs.delete(dialog)
      dialog.close()
      if (opener instanceof HTMLElement) opener.focus()
    }
  }

  function preventingDefault(act: (() => unknown) | undefined): (event: Event) => void {
    return (event) => {
      event.preventDefault()
      act?.()
    }
  }
</script>

<dialog class="card" aria-labelledby={titleId} style:width oncancel={preventingDefault(onclose)} {@attach open}>
  <form novalidate onsubmit={preventingDefault(onsubmit)}>
    <div class="head">
      <h2 id={titleId}>{title}</h2>
      <Button kind="quiet" icon={X} label={t('common.close')} onclick={onclose} />
    </div>
    <div class="body stack">{@render children()}</div>
    {#if actions}<footer class="row">{@render actions()}</footer>{/if}
  </form>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 24px);
    max-height: calc(100vh - 24px);
    padding: 0;
    overflow: hidden;
    color: inherit;
    box-shadow: var(--shadow-raised);
  }

  dialog::backdrop {
    background: light-dark(#23293659, #000000a0);
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 26px);
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-3) var(--space-1) var(--space-5);
  }

  h2 {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .body {
    min-height: 0;
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow: auto;
  }

  footer {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
  }
</style>
