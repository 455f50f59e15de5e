/** Bringing to this device the matches that the server has kept for its profile. */
import type { StoredMatches } from "../../../generated/protocol";
import { store } from "../../storage/matches";
import { heldProfiles } from "../../storage/profile";
import { safety } from "../../storage/safety.svelte";
import { request } from "./request";

/** Gives how many were new. It never fails: whatever is missed comes the next time. */
export async function fetchMatches(): Promise<number> {
  const { current } = await heldProfiles();
  if (!current?.id) return 0;
  const { secret } = current;
  let [added, match, more] = [0, current.fetched, true];
  while (more) {
    const page = await request<StoredMatches>("api/profile/matches", { secret, match }).catch(
      () => undefined,
    );
    if (!page?.matches.length) break;
    for (const each of page.matches)
      added += Number(
        await store.keepRecord(each.match, each.record, each.seat, each.ended * 1000),
      );
    [match, more] = [page.matches.at(-1)?.match, page.more];
    // Records that only memory holds must be fetched again by the next visit.
    if (safety.failing.database) break;
    await heldProfiles(({ current }) => {
      if (current?.secret === secret) current.fetched = match;
    });
  }
  return added;
}
