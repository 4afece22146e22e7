<script lang="ts">
  import { messageOf } from '@shared/errors'
  import { ENCODINGS } from '@shared/games/sokoban/encodings'
  import { t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import Choice from '../../../../ui/Choice.svelte'

  let { pack, encoding }: { pack: string; encoding: string } = $props()

  let chosen = $state<string>()
  let problem = $state<string>()
  let changes: Promise<void> = Promise.resolve()

  const options = $derived([
    ...(ENCODINGS.some(({ value }) => value === encoding) ? [] : [{ value: encoding, label: encoding }]),
    ...ENCODINGS.map(({ value, label }) => ({ value, label: t(label) })),
  ])

  /** One at a time, since arrow keys choose each encoding that they pass. A refused one stays chosen, so they can pass it. */
  function choose(value: string): void {
    chosen = value
    changes = changes.then(async () => {
      if (chosen !== value) return
      problem = await api.packs.setEncoding({ pack, encoding: value }).then(() => undefined, messageOf)
    })
  }
</script>

<Choice
  label={t('library.encoding')}
  help={t('library.encodingHelp')}
  {problem}
  {options}
  bind:value={() => chosen ?? encoding, choose}
/>
