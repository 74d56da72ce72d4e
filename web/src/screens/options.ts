/** The page's own options, as an ordinary form, and the screen for practising gestures. */

import { byDragging, byTouch, choice, choose, isChoice, way } from "../choices";
import { byId, make } from "../dom";
import { manualAddress } from "../engine/assets";
import { pageLanguage, word } from "../engine/words";
import { spokenName } from "../speaking/controls";
import { canVibrate } from "../speaking/vibration";
import { onVoicesChange, speak, voicesOnOffer } from "../speaking/voice";

const options = byId("options", HTMLDialogElement);

export interface OptionsListener {
  opened(): void;
  changed(): void;
  closed(): void;
}

export function listenToOptions(listener: OptionsListener): void {
  byId("open-options").addEventListener("click", () => {
    listVoices();
    showChoices();
    byId("manual", HTMLAnchorElement).href = manualAddress(pageLanguage());
    options.showModal();
    // When the focus leaves what is now inert, Orca speaks only if it goes to the dialog itself.
    if (!byTouch()) options.focus();
    listener.opened();
  });
  options.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !isChoice(target.name)) return;
    const switched = target.checked ? "on" : "off";
    choose(target.name, target.type === "checkbox" ? switched : target.value);
    showChoices();
    listener.changed();
    if (way() === "voice") speak(spokenName(target));
  });
  options.addEventListener("close", () => {
    listener.closed();
  });
  byId("open-practice").addEventListener("click", () => {
    byId("practice-words").textContent = word("practice_opening");
    byId("practice", HTMLDialogElement).showModal();
  });
  onVoicesChange(() => {
    if (!options.open) return;
    listVoices();
    showChoices();
  });
}

function showChoices(): void {
  for (const input of options.querySelectorAll("input")) {
    // A checkbox's value is "on".
    if (isChoice(input.name)) input.checked = choice(input.name) === input.value;
  }
  byId("voice-option").hidden = way() !== "voice";
  byId("vibration-option").hidden = !(canVibrate && byTouch());
  byId("transcript-option").hidden = byTouch();
  byId("open-practice").hidden = !byDragging();
}

function listVoices(): void {
  const labels = voicesOnOffer().map(({ voiceURI, name, localService }) => {
    const radio = Object.assign(make("input"), { type: "radio", name: "voice", value: voiceURI });
    return make("label", radio, localService ? name : word("voice_online", { name }));
  });
  byId("voices").replaceChildren(...labels);
}
