/** Up to this many people are shown each change at once. More get them in batches. */
export const SMALL_CROWD = 20;

/** docs/together.md states each of these. */
export const ROOM_LIMITS = {
  rooms: 100,
  /** A player can open several from other terminals or by dropping. A deserted one makes way. */
  roomsAPlayer: 3,
  /** Spectators included. */
  people: 250,
  racers: 200,
  raceMinutes: 60,
  /** For someone who has dropped: their place in the room, and a seat for which others wait. */
  heldMinutes: 5,
  invitationSeconds: 60,
  /** The wait after an invitation that was not accepted. */
  restSeconds: 5,
  turnSeconds: { least: 5, most: 300 },
  /** A match stays on the server's disk for a day after all have gone, outside anyone's quota. */
  matchesAPlayer: 5,
  phrasesAPlayer: { atOnce: 3, aMinute: 12 },
  phrasesARoom: { atOnce: 10, aMinute: 60 },
};
