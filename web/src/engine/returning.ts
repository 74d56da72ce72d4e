/**
 * Telling a link that has been followed from a tab that has been reloaded or restored.
 *
 * The player may have gone on from the game that the address names, and must get the later one.
 */

const KEY = "minespeak:played";

let played: string | undefined;

export function notePlayed(): void {
  if (played === location.href) return;
  played = location.href;
  try {
    sessionStorage.setItem(KEY, played);
  } catch {
    // Then no game is stored either.
  }
}

export function isReturning(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const before = load?.type === "navigate" ? null : sessionStorage.getItem(KEY);
    return (played ?? before) === location.href;
  } catch {
    return played === location.href;
  }
}
