/** Runs before anything is painted, so that a player who needs a dark screen never meets a bright one. */

import { wearLastLook } from "./screens/theme";

wearLastLook();
