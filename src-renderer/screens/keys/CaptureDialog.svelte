<script lang="ts">
  import { t } from '@shared/messages'
  import { bindingLabels, usesPad } from '../../input/binding-labels.svelte'
  import { labelOf, type Command, type Device } from '../../input/command'
  import { DISMISS_CHORDS } from '../../input/dismissal.svelte'
  import { capturePad } from '../../input/gamepad'
  import { chordsOf, labelOfChord } from '../../input/key-chords'
  import { labelOfPadChord } from '../../input/pad-chords'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import { bindKey, bindPad, describeLoss } from './rebind'

  interface Props {
    command: Command
    device: Device
    /** With a sentence for each command that had to give the key or button up. */
    onbound: (losses: string[]) => void
    onclose: () => void
  }

  let { command, device, onbound, onclose }: Props = $props()

  /** While a gamepad button is awaited, B would be bound like any other, so only Esc cancels. */
  const cancelChord = $derived(
    device === 'key' && usesPad() ? labelOfPadChord(DISMISS_CHORDS.pad) : labelOfChord(DISMISS_CHORDS.key),
  )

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

{#snippet cancel()}<kbd>{cancelChord}</kbd>{/snippet}

<Dialog title={labelOf(command)} width="24rem" {onclose}>
  <p><Sentence code={`keys.capture.${device}`} {cancel} /></p>
  {#snippet actions()}<Button onclick={onclose}>{t('common.cancel')}</Button>{/snippet}
</Dialog>
