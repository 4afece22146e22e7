<script lang="ts">
  import { t } from '@shared/messages'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import { BOARD_COMMANDS, MATCH_COMMANDS } from './commands'

  const { left, up, down, right, add } = BOARD_COMMANDS
</script>

{#snippet cursorKeys()}<Keys of={[left, up, down, right]} />{/snippet}
{#snippet addKey()}<Keys of={add} />{/snippet}
{#snippet speedKey()}<Keys of={MATCH_COMMANDS.speed} />{/snippet}
{#snippet abortKey()}<Keys of={MATCH_COMMANDS.abort} />{/snippet}

<p>{t('atoms.rulesAim')}</p>
<h3>{t('atoms.rulesExplosions')}</h3>
<ul>
  <li>{t('atoms.rulesCapacity')}</li>
  <li>{t('atoms.rulesCapture')}</li>
  <li>{t('atoms.rulesGlow')}</li>
  <li>{t('atoms.rulesScore')}</li>
</ul>
<h3>{t('atoms.rulesPlaying')}</h3>
<ul>
  <li><Sentence code="atoms.rulesControls" {cursorKeys} {addKey} /></li>
  <li>{t('atoms.rulesMarks')}</li>
  <li><Sentence code="atoms.rulesSpeed" {speedKey} /></li>
  <li><Sentence code="atoms.rulesAbort" {abortKey} /></li>
  <li>{t('atoms.rulesOpponent')}</li>
</ul>
