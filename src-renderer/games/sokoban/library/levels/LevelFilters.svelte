<script lang="ts">
  import { t } from '@shared/messages'
  import Button from '../../../../ui/Button.svelte'
  import Filter from '../Filter.svelte'
  import { BOXES, PROGRESS, SIZES, type Choices } from './choices'

  /** `matches` is given while anything is filtered out. */
  let { choices = $bindable(), matches }: { choices: Choices; matches?: number } = $props()
</script>

<div class="row small">
  <Filter label={t('library.progress')} options={PROGRESS} bind:value={choices.progress} />
  <Filter label={t('library.size')} options={SIZES} bind:value={choices.size} />
  <Filter label={t('library.boxes')} options={BOXES} bind:value={choices.boxes} />
  <Button
    aria-pressed={choices.duplicates}
    title={t('library.duplicatesHelp')}
    onclick={() => (choices.duplicates = !choices.duplicates)}
  >
    {t('library.duplicates')}
  </Button>
  <span class="soft" role="status">{matches === undefined ? '' : t('library.matchCount', { count: matches })}</span>
</div>

<style>
  span {
    margin-left: auto;
  }
</style>
