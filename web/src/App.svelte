<script lang="ts">
  import Logo from "./art/Logo.svelte";
  import Notices from "./kit/Notices.svelte";
  import Preferences from "./kit/Preferences.svelte";
</script>

<main class="page stack">
  <h1><Logo /></h1>
  <div class="panel"><Preferences /></div>
</main>
<Notices />
