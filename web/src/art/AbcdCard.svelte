<script lang="ts">
  import { t } from "../lib/messages.svelte";
  import Frame from "./Frame.svelte";

  let { decorative }: { decorative?: boolean } = $props();
</script>

<Frame name={t("card.abcd")} fill="var(--purple)" {decorative}>
  <path d="M50 5h37a8 8 0 0 1 8 8v57H5v57a8 8 0 0 0 8 8h37Z" fill="var(--accent)" />
  <g font-size="44">
    <text x="27" y="51" fill="var(--white)">A</text>
    <text x="73" y="51" fill="var(--plum)">B</text>
    <text x="27" y="119" fill="var(--plum)">C</text>
    <text x="73" y="119" fill="var(--white)">D</text>
  </g>
  <rect x="29" y="59" width="42" height="22" rx="11" fill="var(--white)" />
  <text x="50" y="76" font-size="18" fill="var(--plum)">+10</text>
</Frame>
