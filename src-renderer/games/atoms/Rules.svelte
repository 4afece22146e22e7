<script lang="ts">
  import Keys from '../../ui/Keys.svelte'
  import { BOARD_COMMANDS, MATCH_COMMANDS } from './commands'

  const { left, up, down, right, add } = BOARD_COMMANDS
</script>

<p>Take turns adding an electron to a grey atom or one of your own. Capture every rival atom to win.</p>
<h3>Explosions</h3>
<ul>
  <li>An atom explodes when it has as many electrons as neighbours: 2 in a corner, 3 on an edge, 4 elsewhere.</li>
  <li>It sends one electron to each neighbour and captures it. That can make the neighbour explode too.</li>
  <li>A spiky glow marks an atom that one more electron will explode. Beware of a rival's beside yours!</li>
  <li>Your score is the number of atoms that you hold. Once you have moved, losing them all puts you out.</li>
</ul>
<h3>Playing</h3>
<ul>
  <li>Click an atom, or move the cursor with <Keys of={[left, up, down, right]} /> and press <Keys of={add} />.</li>
  <li>The mouse beside a score shows whose turn it is. Four corners mark the last move.</li>
  <li>Right-click, or press <Keys of={MATCH_COMMANDS.speed} />, to change the speed of reactions.</li>
  <li><Keys of={MATCH_COMMANDS.abort} /> aborts the game, and Undo brings it back.</li>
  <li>Opponent lets you play the computer, from Beginner to Master, or name up to six players.</li>
</ul>
