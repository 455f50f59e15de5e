/** What the server last told this page of its profile. */
import type { OwnProfile } from "../../../generated/protocol";

export type Profile = OwnProfile & { secret: string };

class Known {
  profile = $state.raw<Profile>();

  hasBlocked(id: string | null | undefined): boolean {
    return this.profile?.blocked.some((each) => each.id === id) ?? false;
  }
}

export const known = new Known();
