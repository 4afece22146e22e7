<script lang="ts">
  import Keys from '../../ui/Keys.svelte'
  import { SAMEGAME_COMMANDS } from './commands'

  const { left, up, down, right, press } = SAMEGAME_COMMANDS
</script>

<p>
  Clear the board by removing groups: two or more tiles of one colour that touch side by side. The tiles above fall, and
  empty columns close up to the left. If only lone tiles are left, the game is lost.
</p>
<h3>Removing</h3>
<ul>
  <li>Click a group to select it, and again to remove it. Right-click to change your mind.</li>
  <li>Or move the cursor with <Keys of={[left, up, down, right]} />, and press <Keys of={press} /> twice.</li>
  <li>Settings can make one click enough.</li>
</ul>
<h3>Scoring</h3>
<ul>
  <li>A group of n tiles scores (n−2)²: 1 point for 3 tiles, 9 for 5, and 100 for 12. Custom offers (n−1)² too.</li>
  <li>So save up one colour, and remove the others until it comes together.</li>
  <li>Tournament scoring adds 1000 for clearing the board, or takes off (n−2)² for each colour with over 2 left.</li>
  <li>Every board can be cleared, except perhaps in Tournament, or with Ensure solubility turned off.</li>
</ul>
