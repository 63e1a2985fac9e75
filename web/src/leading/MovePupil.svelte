<!-- @component A free seat at another table, a new table, or a swap with another pupil. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import { t } from "../lib/messages.svelte";
  import type { PupilView } from "../protocol";
  import type { Group } from "./group.svelte";
  import Select from "./Select.svelte";

  let { group, pupil, onclose }: { group: Group; pupil: PupilView; onclose: () => void } = $props();
  const { pupils, most_seats, plays_at } = $derived(group.view);
  let chosen = $state(0);

  const moves = $derived.by(() => {
    const last = Math.max(...pupils.map(({ table }) => table));
    return Array.from({ length: last + 1 }, (_, at) => at + 1)
      .filter((table) => table !== pupil.table)
      .flatMap((table) => {
        const there = group.pupilsAt(table);
        const free = there.length + Number(plays_at === table) < most_seats;
        const to = t("lead.table", { number: table });
        const swaps = there.map(({ id, name }) => ({
          table,
          swap_with: id,
          label: `${to} · ${t("lead.move.swap", { name })}`,
        }));
        const label = `${to} · ${t(there.length ? "lead.move.free" : "lead.move.new")}`;
        return [...(free ? [{ table, swap_with: null, label }] : []), ...swaps];
      });
  });

  function move() {
    const { table = pupil.table, swap_with } = moves[chosen] ?? {};
    void group.do({ type: "MovePupil", pupil: pupil.id, table, swap_with });
    onclose();
  }
</script>

<Select
  label={t("lead.move.to")}
  options={moves.map(({ label }, value) => ({ value, label }))}
  bind:value={chosen}
/>
<p class="hint">{t("lead.move.hint")}</p>
<Button onclick={move}>{t("lead.move.go")}</Button>
