<script lang="ts">
  import { t } from '@shared/messages'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import { SAMEGAME_COMMANDS } from './commands'

  const { left, up, down, right, press } = SAMEGAME_COMMANDS
</script>

{#snippet cursorKeys()}<Keys of={[left, up, down, right]} />{/snippet}
{#snippet pressKey()}<Keys of={press} />{/snippet}

<p>{t('samegame.rulesAim')}</p>
<h3>{t('samegame.rulesRemoving')}</h3>
<ul>
  <li>{t('samegame.rulesClick')}</li>
  <li><Sentence code="samegame.rulesKeys" {cursorKeys} {pressKey} /></li>
  <li>{t('samegame.rulesOneClick')}</li>
</ul>
<h3>{t('samegame.rulesScoring')}</h3>
<ul>
  <li>{t('samegame.rulesPoints')}</li>
  <li>{t('samegame.rulesTip')}</li>
  <li>{t('samegame.rulesTournament')}</li>
  <li>{t('samegame.rulesSoluble')}</li>
</ul>
