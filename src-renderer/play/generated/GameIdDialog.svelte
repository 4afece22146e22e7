<script lang="ts">
  import { untrack } from 'svelte'
  import { messageOf } from '@shared/errors'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import type { GameSession } from '../game-session.svelte'
  import { enterGameId } from './new-game.svelte'

  let { session, onclose }: { session: GameSession; onclose: () => void } = $props()

  let id = $state(untrack(() => session.header.id))
  let seed = $state('')
  let problem = $state<string>()

  async function start(): Promise<void> {
    try {
      await enterGameId(session, seed.trim() ? `#${seed}` : id)
      onclose()
    } catch (error) {
      problem = messageOf(error)
    }
  }
</script>

<Dialog title="Game ID or seed" {onclose} onsubmit={start}>
  <Field
    label="Game ID"
    help="An ID is one exact board. This one is the game on the table."
    problem={seed.trim() ? undefined : problem}
  >
    {#snippet children(attributes)}
      <input
        {...attributes}
        spellcheck="false"
        bind:value={id}
        onfocus={(event) => event.currentTarget.select()}
        oninput={() => ([seed, problem] = ['', undefined])}
      />
    {/snippet}
  </Field>
  <Field
    label="Seed"
    help="Or any word: it deals the same board of this type for everyone."
    problem={seed.trim() ? problem : undefined}
  >
    {#snippet children(attributes)}
      <input {...attributes} spellcheck="false" bind:value={seed} oninput={() => (problem = undefined)} />
    {/snippet}
  </Field>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Play</Button>
  {/snippet}
</Dialog>
