/** What a board is worth, in points. The main and second colours are those that a search tries to gather. */
export const SCORING_WEIGHTS = {
  /** The weights of the points scored, and of what each colour would score as a single region. */
  points: 1,
  mainPotential: 1,
  secondPotential: 0.15,
  otherPotential: 0.05,
  /** Divided by the number of tiles of each colour left: the last few of a colour are hard to bring together. */
  scarcity: 60,

  /** The rest are disorder, which is multiplied by (tiles left / 100) to this power: it is harder to remove late. */
  urgency: -0.3,
  /** A region or a lone tile, and a vertical stretch of one colour. */
  region: 22,
  run: 3,
  /** A lone tile not of the main colour; the same on the floor, or more than one or three rows from its colour. */
  lone: 22,
  floorLone: 35,
  remote: 13,
  isolated: 12,
  /** A tile in the three lowest rows, where neighbours seldom change, and a lone one there. Neither is main. */
  low: 10,
  lowLone: 15,
  /** Regions, lone and remote tiles under the main colour, which hold it apart. */
  buriedRegion: 5,
  buriedLone: 15,
  buriedRemote: 3,
  /** The pieces of the main colour; those that are left if gaps of one row, and of three, count as closed. */
  mainRegion: 20,
  mainCluster: 25,
  mainIsland: 30,
  mainLone: -10,
  secondRegion: 3,
  /** A colour in a column; one that is not also in the column to its left; a lone one that is in neither beside it. */
  variety: 4,
  spread: 20,
  mainSpread: 180,
  secondSpread: 10,
  stranded: 15,
  /** Each row by which a column differs in height from the one to its left. */
  step: 4,
}

export type Weights = typeof SCORING_WEIGHTS

/** Only order matters, and no colour more than another. */
export const CLEARING_WEIGHTS: Weights = {
  ...SCORING_WEIGHTS,
  points: 0,
  mainPotential: 0,
  secondPotential: 0,
  otherPotential: 0,
  buriedRegion: 0,
  buriedLone: 0,
  buriedRemote: 0,
  mainRegion: 0,
  mainCluster: 0,
  mainIsland: 0,
  mainLone: SCORING_WEIGHTS.lone + SCORING_WEIGHTS.remote,
  secondRegion: 0,
  mainSpread: 0,
  secondSpread: 0,
}
