export const TABS = ["matches", "skill", "statistics", "cards"] as const;

/** Kept for the way back from a review, and set by whatever leads to one tab. */
export const shown = $state<{ tab: (typeof TABS)[number] }>({ tab: "matches" });
