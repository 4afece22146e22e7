<script lang="ts">
  import { t } from '@shared/messages'
  import Button from './Button.svelte'
  import Dialog from './Dialog.svelte'

  interface Props {
    title: string
    text: string
    onremove: () => unknown
    onclose: () => void
  }

  let { title, text, onremove, onclose }: Props = $props()

  function remove(): void {
    onremove()
    onclose()
  }
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet actions()}
    <Button data-autofocus onclick={onclose}>{t('common.keep')}</Button>
    <Button kind="danger" onclick={remove}>{t('common.remove')}</Button>
  {/snippet}
</Dialog>
