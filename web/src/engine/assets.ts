/** Addresses of the site's files. Each build has a folder of its own, so two can never mix. */

/** The build fills this in. */
declare const BUILD_FOLDER: string;

/** `name` is such as "sounds/flag.wav". */
export function asset(name: string): string {
  return `${BUILD_FOLDER}/${name}`;
}

/** `language` is as in "pt_BR" or "pt-BR". Each but English has a quick start of its own. */
export function manualAddress(language = "en"): string {
  const code = language.replace("-", "_");
  return code === "en" ? "manual/index.html" : `manual/docs/quick-start/${code}.html`;
}
