<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import Plus from '@lucide/svelte/icons/plus'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import CommandButton from '../../ui/CommandButton.svelte'
</script>

<CommandButton name="playOn" icon={Play} />
<CommandButton name="newGame" label="New" icon={Plus} show="fit" />
<CommandButton name="chooseType" label="Type" icon={Sliders} show="fit" />
