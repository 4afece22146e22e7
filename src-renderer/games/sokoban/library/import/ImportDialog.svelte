<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import { msg, t, type Label } from '@shared/messages'
  import { copy } from '../../../../state/clipboard'
  import Button from '../../../../ui/Button.svelte'
  import Dialog from '../../../../ui/Dialog.svelte'
  import Field from '../../../../ui/Field.svelte'
  import ListButton from '../../../../ui/ListButton.svelte'
  import Sentence from '../../../../ui/Sentence.svelte'
  import { imports } from './imports.svelte'

  const SAMPLE = '#####\n#@$.#\n#####'
  const SITES: { address: string; about: Label }[] = [
    { address: 'www.sourcecode.se/sokoban/levels', about: 'import.aboutSourcecode' },
    { address: 'sokoban.dk/levels', about: 'import.aboutSokobanDk' },
    { address: 'letslogic.com', about: 'import.aboutLetsLogic' },
  ]

  let text = $state('')
</script>

<Dialog title={t('import.title')} width="34rem" onclose={() => (imports.choosing = false)}>
  <p class="soft">
    {t('import.formats')}
  </p>
  <div class="row">
    <Button kind="primary" icon={FileUp} onclick={() => imports.chooseFiles(false)}>{t('import.chooseFiles')}</Button>
    <Button icon={FolderOpen} onclick={() => imports.chooseFiles(true)}>{t('import.chooseFolder')}</Button>
  </div>
  <Field label={t('import.pasteField')}>
    {#snippet children(attributes)}
      <textarea rows="5" wrap="off" spellcheck="false" placeholder={SAMPLE} bind:value={text} {...attributes}
      ></textarea>
    {/snippet}
  </Field>
  <div><Button disabled={!text.trim()} onclick={() => imports.start({ text })}>{t('import.importText')}</Button></div>
  <details>
    <summary>{t('import.sitesQuestion')}</summary>
    <p class="soft small">
      {#snippet pack()}<em translate="no">Microban</em>{/snippet}
      <Sentence code="import.sitesAnswer" {pack} />
    </p>
    {#each SITES as { address, about } (address)}
      <ListButton onclick={() => copy(`https://${address}`, msg('import.addressCopied'))}>
        <span><span translate="no">{address}</span><br /><span class="soft small">{t(about)}</span></span>
      </ListButton>
    {/each}
  </details>
</Dialog>

<style>
  textarea {
    font-family: var(--font-mono);
    line-height: 1.15;
    resize: none;
  }

  summary {
    border-radius: var(--radius);
    font-weight: 700;
    cursor: pointer;
  }

  details p {
    margin: var(--space-2) 0;
  }
</style>
