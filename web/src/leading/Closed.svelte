<!-- @component In place of a page that cannot be opened. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import { say, t } from "../lib/messages.svelte";
  import type { Message } from "../protocol";

  let { reason }: { reason: Message } = $props();
</script>

<div class="frame">
  <TopBar title="Toutilix" />
  <main class="page">
    <div class="panel stack">
      <p role="alert">{say(reason)}</p>
      {#if reason.code === "net.unreachable"}
        <Button kind="primary" onclick={() => location.reload()}>{t("kit.retry")}</Button>
      {/if}
      <Button href="#/">{t("kit.home")}</Button>
    </div>
  </main>
</div>

<style>
  main {
    --page: 28rem;
  }
</style>
