<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
  import { t } from '@shared/messages'
  import CommandButton from '../../../ui/CommandButton.svelte'
</script>

<div><CommandButton name="teleport" kind="plain" icon={Star} label={t('sokoban.backToStar')} show="icon" /></div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
  }

  div :global(svg) {
    color: #a86a00;
    fill: #ffcf33;
  }
</style>
