<script lang="ts">
  import { t } from '@shared/messages'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import { MOVE_COMMANDS, RUN_COMMANDS, STEP_COMMANDS } from './commands'
</script>

{#snippet stepKeys()}<Keys of={STEP_COMMANDS} />{/snippet}
{#snippet runKeys()}<Keys of={RUN_COMMANDS} />{/snippet}
{#snippet pickKeys()}<Keys of={MOVE_COMMANDS.pick} />{/snippet}

<p>{t('sokoban.rules.aim')}</p>
<h3>{t('sokoban.rules.moving')}</h3>
<ul>
  <li><Sentence code="sokoban.rules.move" keys={stepKeys} /></li>
  <li><Sentence code="sokoban.rules.run" keys={runKeys} /></li>
  <li>{t('sokoban.rules.walk')}</li>
  <li>{t('sokoban.rules.drag')}</li>
  <li>{t('sokoban.rules.reach')}</li>
  <li><Sentence code="sokoban.rules.cursor" keys={pickKeys} /></li>
</ul>
<h3>{t('sokoban.rules.stuck')}</h3>
<ul>
  <li>{t('sokoban.rules.undo')}</li>
  <li>{t('sokoban.rules.corner')}</li>
  <li>{t('sokoban.rules.hint')}</li>
</ul>
