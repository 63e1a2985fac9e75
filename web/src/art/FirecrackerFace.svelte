<script lang="ts">
  import { glint } from "./shapes";

  let { letter }: { letter?: string | null } = $props();
</script>

<g transform={letter ? "translate(48 31) rotate(68) scale(.56)" : "translate(45 80) rotate(16)"}>
  <path d="M0-28c0-12 10-8 9-21" fill="none" stroke="var(--white)" stroke-width="3.5" />
  <path d={glint(9, -54, 17)} fill="var(--yellow)" />
  <path d={glint(0, 0, 13)} transform="translate(9 -54) rotate(45)" fill="var(--yellow)" />
  <rect x="-18" y="-30" width="36" height="72" rx="7" fill="var(--white)" />
  <path
    d="M-18 19 18 12v9l-36 7ZM-18 34l36-7v8a7 7 0 0 1-7 7h-22a7 7 0 0 1-7-7Z"
    fill="var(--accent)"
  />
  <rect x="-20" y="-32" width="40" height="13" rx="5" fill="var(--yellow)" />
  <path d="M-8-8v2M8-8v2" stroke="var(--plum)" stroke-width="5" />
  <path d="M-6 0a6 7 0 0 0 12 0Z" fill="var(--plum)" />
  <path d="M-13 0h0M13 0h0" stroke="var(--pink)" stroke-width="6" />
</g>
{#if letter}
  <text
    x="50"
    y="116"
    font-size="76"
    font-family="var(--font-text)"
    font-weight="700"
    fill="var(--white)"
  >
    {letter}
  </text>
{:else}
  <path d={glint(21, 28, 7) + glint(82, 112, 7) + glint(83, 70, 4)} fill="#ffc9a1" />
{/if}
