/** The pages that are the host's own, and no screen of the app's. Here the host is a server. */
/** @import { View } from "./dom.js" */

import { call, owner } from "./api.js";
import { byId } from "./dom.js";
import { arrive, isGuest, keepFor, nameView, otherPlayerView } from "./players.js";
import { enterRoom, roomInAddress } from "./room-door.js";
import { friendsView } from "./room-making.js";

export { owner };

/** @returns {Promise<View | null>} null if the hash is a screen's */
export async function ownPage() {
  const withFriends = location.hash === "#friends" ? "friends" : roomInAddress();
  const isNaming = location.hash === "#name";
  const lobby = await arrive(isNaming || withFriends !== "");
  const { player } = lobby;
  if (player && owner && player.id !== owner.id) return otherPlayerView(owner, player);
  keepFor(player);
  byId("naming").hidden = !isGuest(player);
  byId("unsaved").hidden = lobby.saving;
  if (!player || isNaming || (withFriends && isGuest(player))) return nameView(lobby, withFriends);
  if (roomInAddress()) return enterRoom();
  return withFriends ? friendsView(lobby, await call("rooms")) : null;
}
