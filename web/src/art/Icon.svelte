<script lang="ts" module>
  const PATHS = {
    back: "M15 5l-7 7 7 7",
    bag: "M9 3h6l-1 4c4 2 6 6 6 10 0 3-3 4-8 4s-8-1-8-4c0-4 2-8 6-10zM9 7h6",
    book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
    check: "M5 13l4 4L19 7",
    close: "M6 6l12 12M18 6L6 18",
    crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
    download: "M12 4v11M7 11l5 5 5-5M5 20h14",
    expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    eye: "M2 12c3-5 6-7 10-7s7 2 10 7c-3 5-6 7-10 7s-7-2-10-7M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
    flag: "M6 21V4h13l-3 4.5 3 4.5H6",
    gauge: "M5 19a9 9 0 1 1 14 0zM12 14l4-5",
    hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
    info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 7.5v.1",
    language: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
    minus: "M6 12h12",
    next: "M9 5l7 7-7 7",
    people:
      "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-4 3-6 7-6s7 2 7 6M16 4.5a3.5 3.5 0 0 1 0 6M19 14.5c2 1 3 3 3 5.5",
    plus: "M6 12h12M12 6v12",
    scores: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
    settings:
      "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
    share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    shield: "M12 3l8 3v6c0 4-3 8-8 9-5-1-8-5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
    shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
    swap: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    talk: "M4 5h16v11h-9l-4 4v-4H4z",
    trick: "M10 4h10v14H10zM10 6L3 8l4 13 7-2",
    undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
    warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.4em);
    height: var(--icon, 1.4em);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
