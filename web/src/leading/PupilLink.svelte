<script lang="ts">
  import { t } from "../lib/messages.svelte";
  import type { PupilView } from "../protocol";
  import Share from "../seats/Share.svelte";
  import type { Group } from "./group.svelte";

  let { group, pupil }: { group: Group; pupil: PupilView } = $props();
</script>

<p class="hint">{t("lead.link.hint", { name: pupil.name })}</p>
<Share route="slip/{group.link.id}/{pupil.token}" />
