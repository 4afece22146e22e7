<script lang="ts">
  import { ENCODINGS } from '@shared/games/sokoban/encodings'
  import { messageOf } from '@shared/errors'
  import { api } from '../../../../bridge'
  import Choice from '../../../../ui/Choice.svelte'

  let { pack, encoding }: { pack: string; encoding: string } = $props()

  let chosen = $state<string>()
  let problem = $state<string>()
  let changes: Promise<void> = Promise.resolve()

  const options = $derived(
    ENCODINGS.some(({ value }) => value === encoding)
      ? ENCODINGS
      : [{ value: encoding, label: encoding }, ...ENCODINGS],
  )

  /** One at a time, since arrow keys choose each encoding that they pass. A refused one stays chosen, to be passed too. */
  function choose(value: string): void {
    chosen = value
    changes = changes.then(async () => {
      if (chosen !== value) return
      problem = await api.packs.setEncoding({ pack, encoding: value }).then(() => undefined, messageOf)
    })
  }
</script>

<Choice
  label="Text encoding"
  help="If titles or names look garbled, choose another. Your progress stays."
  {problem}
  {options}
  bind:value={() => chosen ?? encoding, choose}
/>
