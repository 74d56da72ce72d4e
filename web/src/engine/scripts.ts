/** The content security policy lets a script be started only through here. */

interface TrustedTypes {
  createPolicy(name: string, rules: Policy): Policy;
}
interface Policy {
  createScriptURL(address: string): string;
}

const rules: Policy = { createScriptURL: (address) => address };
const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
const policy = trustedTypes?.createPolicy("minespeak", rules) ?? rules;

/** `address` is a constant. */
export function ownScript(address: string): string {
  return policy.createScriptURL(address);
}
