/** What surrounds any board: undo, the timeline, branches, new games, the coach. */
export const PLAY = {} as const
