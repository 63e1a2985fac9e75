<!-- @component Stands in for a part of the page that could not be loaded. -->
<script lang="ts">
  import { t } from "../lib/messages.svelte";
  import Button from "./Button.svelte";
</script>

<div class="panel stack" role="alert">
  <p>{t("net.unreachable")}</p>
  <Button kind="primary" onclick={() => location.reload()}>{t("kit.retry")}</Button>
</div>
