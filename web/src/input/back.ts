/** The back gesture closes what is open before it leaves the game. */

let guarded: string | undefined; // the address whose extra history entry is the current one

/** Call whenever something is open. */
export function guardAgainstLeaving(): void {
  if (guarded) return;
  history.pushState(null, "");
  guarded = location.href;
}

/** `close` gives false if nothing was open. */
export function listenToBack(close: () => boolean): void {
  addEventListener("popstate", () => {
    const wentBack = guarded === location.href;
    guarded = undefined;
    // Removing the entry when a button closes the dialog would race with the next one to open.
    if (wentBack && !close()) history.back();
  });
}
