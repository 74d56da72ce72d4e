/** The few choices that are needed before Python has loaded. */

// Every site that one owner has on GitHub Pages shares one storage.
const PREFIX = "minespeak:";

export function remembered(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // The game's own store is refused too, and tells the player.
  }
}
