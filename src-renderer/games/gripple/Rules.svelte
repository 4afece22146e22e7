<script lang="ts">
  import Keys from '../../ui/Keys.svelte'
  import { GRIPPLE_COMMANDS } from './commands'

  const { previousRegion, nextRegion, anticlockwise, clockwise } = GRIPPLE_COMMANDS
</script>

<p>
  Turn the wheels until each of the four corner wheels holds pegs of one colour. Any colour can go in any corner. The
  fifth wheel, in the centre, carries pegs from one corner to the next.
</p>
<h3>Turning</h3>
<ul>
  <li>Click the right of a wheel to turn it clockwise, or its left to turn it anticlockwise.</li>
  <li>Or drag it round, or scroll over it.</li>
  <li>
    Or choose a wheel with <Keys of={[previousRegion, nextRegion]} />, and turn it with <Keys
      of={[anticlockwise, clockwise]}
    />.
  </li>
</ul>
<h3>Scoring</h3>
<ul>
  <li>Every quarter turn counts one, and fewer is better. Par is the fewest that can solve your board.</li>
  <li>Every board can be solved, in 16 turns at most. For an easy start, choose a low par under Type.</li>
  <li>Undo takes a turn back, and Hint shows a perfect one. Both are marked on your score.</li>
</ul>
