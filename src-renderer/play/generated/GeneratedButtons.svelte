<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import Play from '@lucide/svelte/icons/play'
  import Plus from '@lucide/svelte/icons/plus'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import { t } from '@shared/messages'
  import CommandButton from '../../ui/CommandButton.svelte'
</script>

<CommandButton name="playOn" icon={Play} />
<CommandButton name="newGame" label={t('play.new')} icon={Plus} show="fit" />
<CommandButton name="chooseType" label={t('play.type')} icon={Sliders} show="fit" />
<CommandButton name="lessons" icon={GraduationCap} show="fit" />
