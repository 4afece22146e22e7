<script lang="ts">
  import { t } from '@shared/messages'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import { GRIPPLE_COMMANDS } from './commands'

  const { previousRegion, nextRegion, anticlockwise, clockwise } = GRIPPLE_COMMANDS
</script>

{#snippet selectKeys()}<Keys of={[previousRegion, nextRegion]} />{/snippet}
{#snippet turnKeys()}<Keys of={[anticlockwise, clockwise]} />{/snippet}

<p>{t('gripple.rulesAim')}</p>
<h3>{t('gripple.rulesTurning')}</h3>
<ul>
  <li>{t('gripple.rulesClick')}</li>
  <li>{t('gripple.rulesDrag')}</li>
  <li><Sentence code="gripple.rulesKeys" {selectKeys} {turnKeys} /></li>
</ul>
<h3>{t('gripple.rulesScoring')}</h3>
<ul>
  <li>{t('gripple.rulesPar')}</li>
  <li>{t('gripple.rulesSoluble')}</li>
  <li>{t('gripple.rulesUndo')}</li>
</ul>
