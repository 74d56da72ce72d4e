/**
 * Telling a link that has been followed from a tab that has been reloaded or restored.
 *
 * The player may have gone on from the game that the address names, and must get the later one.
 */

const KEY = "minespeak:played";

/** The address at which this tab last played, and after a line break the slot of its game. */
let played: string | undefined;

/** A lesson or a drill has no slot, and a reload returns to the game before it. */
export function notePlayed(slot: string | null): void {
  const now = `${location.href}\n${slot}`;
  if (!slot || played === now) return;
  played = now;
  try {
    sessionStorage.setItem(KEY, played);
  } catch {
    // Then no game is stored either.
  }
}

/** The slot that this tab was playing in, unless it has come by a link. */
export function returningTo(): string | null {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    played ??= load?.type === "navigate" ? undefined : (sessionStorage.getItem(KEY) ?? undefined);
  } catch {
    // Then only this load's own play is known.
  }
  const [address, slot] = played?.split("\n") ?? [];
  return address === location.href && slot ? slot : null;
}
