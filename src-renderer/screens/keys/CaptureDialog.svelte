<script lang="ts">
  import { bindingLabels, lastUsed } from '../../input/binding-labels.svelte'
  import { labelOf, type Command, type Device } from '../../input/command'
  import { DISMISS_CHORDS } from '../../input/dismissal.svelte'
  import { capturePad } from '../../input/gamepad'
  import { chordsOf, labelOfChord } from '../../input/key-chords'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { bindKey, bindPad, describeLoss } from './rebind'

  interface Props {
    command: Command
    device: Device
    /** With a sentence for each command that had to give the key or button up. */
    onbound: (losses: string[]) => void
    onclose: () => void
  }

  let { command, device, onbound, onclose }: Props = $props()

  /** While a button is awaited, every button of the pad is an answer. */
  const cancelChord = $derived(DISMISS_CHORDS[device === 'pad' ? 'key' : lastUsed.device])

  function finish(losers: Command[]): void {
    const [label] = bindingLabels(command, device)
    onbound(losers.map((loser) => describeLoss(loser, label)))
    onclose()
  }

  function takeKey(event: KeyboardEvent): void {
    const chords = chordsOf(event)
    if (device !== 'key' || event.repeat || chords.length === 0 || [DISMISS_CHORDS.key, 'Tab'].includes(event.key))
      return
    event.preventDefault()
    event.stopPropagation()
    finish(bindKey(command, chords))
  }

  $effect(() => (device === 'pad' ? capturePad((chord) => finish(bindPad(command, chord))) : undefined))
</script>

<svelte:window onkeydowncapture={takeKey} />

<Dialog title={labelOf(command)} width="24rem" {onclose}>
  <p>
    {device === 'key'
      ? 'Press the new key, with any modifiers.'
      : 'Press the new gamepad button, with L or R if you like.'}
    <kbd>{labelOfChord(cancelChord)}</kbd> keeps it as it is.
  </p>
  {#snippet actions()}<Button onclick={onclose}>Cancel</Button>{/snippet}
</Dialog>
