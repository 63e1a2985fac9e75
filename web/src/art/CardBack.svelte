<script lang="ts">
  import { t } from "../lib/messages.svelte";
  import Frame from "./Frame.svelte";
  import { glint } from "./shapes";

  let { decorative }: { decorative?: boolean } = $props();

  const GLINTS = [25, 115].map((y) => glint(25, y, 5) + glint(50, y, 8) + glint(75, y, 5)).join("");
</script>

<Frame name={t("card.back")} fill="#17756f" {decorative}>
  <rect
    x="11"
    y="11"
    width="78"
    height="118"
    rx="4"
    fill="none"
    stroke="#6cc7b5"
    stroke-width="1.5"
  />
  <path d={GLINTS} fill="#a5e3cf" />
  <circle
    cx="50"
    cy="70"
    r="25"
    fill="none"
    stroke="var(--accent)"
    stroke-width="12"
    stroke-dasharray="0 13.09"
  />
  <circle cx="50" cy="70" r="26" fill="var(--accent)" />
  <circle cx="50" cy="70" r="20" fill="var(--white)" />
  <path d={glint(50, 70, 15)} fill="#17756f" stroke="#17756f" stroke-width="2" />
</Frame>
