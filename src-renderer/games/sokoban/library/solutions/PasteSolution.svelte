<script lang="ts">
  import { messageOf } from '@shared/errors'
  import type { SolutionOutcome } from '@shared/games/sokoban/library'
  import { api } from '../../../../bridge'
  import { notify } from '../../../../state/notices.svelte'
  import Button from '../../../../ui/Button.svelte'
  import Dialog from '../../../../ui/Dialog.svelte'
  import Field from '../../../../ui/Field.svelte'
  import Toggle from '../../../../ui/Toggle.svelte'
  import type { Subject } from './subject'
  import { scoreOf } from './words'

  interface Props {
    level: Subject
    onkept: (mine: boolean) => void
    onclose: () => void
  }

  let { level, onkept, onclose }: Props = $props()

  /** A longer solution is checked all the same, but would stall a text field. */
  const MOST_SHOWN = 100_000
  let text = $state('')
  let mine = $state(true)
  let problem = $state<string>()

  void api.app.readClipboard().then((copied) => {
    // Whatever else was copied is not shown unasked.
    if (/^[lurd\d\s()>*;]+$|^[\s>;/]*(?:best )?(?:solution|moves|lurd)\b/i.test(copied)) text ||= copied
  })

  function edit(value: string): void {
    text = value
    problem = undefined
  }

  async function keep(): Promise<void> {
    const { rows, title, packTitle, number } = level
    try {
      notify(describe(await api.solutions.addPasted({ rows, title, packTitle, number, text, mine })), 'good')
      onkept(mine)
      onclose()
    } catch (error) {
      problem = messageOf(error)
    }
  }

  function describe({ solution, added, first, newBestMoves, newBestPushes }: SolutionOutcome): string {
    const isRecord = !first && (newBestMoves || newBestPushes)
    return `${added ? 'Kept' : 'Already kept'}: ${scoreOf(solution)}.${isRecord ? ' That is a new best.' : ''}`
  }
</script>

<Dialog title="Paste a solution" {onclose} onsubmit={keep}>
  <Field label="Moves in LuRd" help="They are replayed on “{level.title}”, and kept if they solve it." {problem}>
    {#snippet children(attributes)}
      <textarea
        rows="5"
        spellcheck="false"
        readonly={text.length > MOST_SHOWN}
        bind:value={() => text.slice(0, MOST_SHOWN), edit}
        onfocus={(event) => event.currentTarget.select()}
        onpaste={(event) => text.length > MOST_SHOWN && edit(event.clipboardData?.getData('text') ?? '')}
        {...attributes}></textarea>
    {/snippet}
  </Field>
  <Toggle label="This solution is my own" bind:checked={mine} />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={!text.trim()}>Check and keep</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    font-family: var(--font-mono);
    resize: none;
  }
</style>
