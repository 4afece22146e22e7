<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
</script>

<Star aria-hidden={true} color="light-dark(#a36c00, #f5c032)" fill="#f5c032" />
