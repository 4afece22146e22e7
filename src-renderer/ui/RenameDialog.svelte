<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import Button from './Button.svelte'
  import Dialog from './Dialog.svelte'
  import Field from './Field.svelte'

  interface Props {
    title: string
    /** Of the field. */
    label: string
    name: string
    maxLength: number
    onrename: (name: string) => Promise<unknown>
    onclose: () => void
  }

  let { title, label, name, maxLength, onrename, onclose }: Props = $props()
  let typed = $state(untrack(() => name))

  async function rename(): Promise<void> {
    await onrename(typed)
    onclose()
  }
</script>

<Dialog {title} {onclose} onsubmit={rename}>
  <Field {label}>
    {#snippet children(attributes)}
      <input
        maxlength={maxLength}
        bind:value={typed}
        onfocus={(event) => event.currentTarget.select()}
        {...attributes}
      />
    {/snippet}
  </Field>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit" disabled={!typed.trim()}>{t('common.rename')}</Button>
  {/snippet}
</Dialog>
