<script lang="ts">
  import type { Difficulty } from '@shared/games/sokoban/difficulty'
  import type { Findings } from '@shared/games/sokoban/ipc/editor'
  import { countsOf } from '@shared/games/sokoban/metric'
  import { formatNumber, t } from '@shared/messages'
  import DifficultyMeter from '../difficulty/DifficultyMeter.svelte'

  let { findings, difficulty }: { findings: Findings; difficulty?: Difficulty } = $props()

  const { pushes } = $derived(countsOf(findings.solutions[0]))
</script>

<dl class="small">
  <dt>{t('editor.findings.difficulty')}</dt>
  <dd>
    {#if difficulty}<DifficultyMeter {difficulty} />{:else}{t('editor.findings.unrated')}{/if}
  </dd>
  <dt>{t(findings.proven ? 'editor.findings.provenPushes' : 'editor.findings.pushes')}</dt>
  <dd>{formatNumber(pushes)}</dd>
</dl>
<p class="small soft">{t('editor.findings.inSolutions')}</p>
<dl class="small">
  <dt>{t('editor.findings.unusedFloor')}</dt>
  <dd>{formatNumber(findings.unusedFloor.length)}</dd>
  <dt>{t('editor.findings.unmovedBoxes')}</dt>
  <dd>{formatNumber(findings.unmovedBoxes.length)}</dd>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.125rem var(--space-2);
    margin: 0;
  }

  p {
    margin-bottom: calc(0.125rem - var(--space-2));
  }

  dd {
    margin: 0;
    font-weight: 700;
    text-align: end;
  }
</style>
