<script lang="ts">
  import Keys from '../../ui/Keys.svelte'
  import { MOVE_COMMANDS, RUN_COMMANDS, STEP_COMMANDS } from './commands'
</script>

<p>Push every box onto a goal. You can push only one box at a time, and you can never pull.</p>
<h3>Moving</h3>
<ul>
  <li>Move with <Keys of={STEP_COMMANDS} />.</li>
  <li>Run as far as you can without pushing with <Keys of={RUN_COMMANDS} />.</li>
  <li>Click a square to walk there.</li>
  <li>Drag a box to where it should go, or click the box and then the square.</li>
  <li>Click the player to see where you can walk and which boxes you can move.</li>
  <li>Without a mouse, <Keys of={MOVE_COMMANDS.pick} /> brings out a cursor, and then stands for a click.</li>
</ul>
<h3>When you are stuck</h3>
<ul>
  <li>Undo goes back as far as you like, and Restart loses nothing: Redo plays your moves again.</li>
  <li>A box in a corner can never come out, so look before you push.</li>
  <li>Hint shows a good next push.</li>
</ul>
