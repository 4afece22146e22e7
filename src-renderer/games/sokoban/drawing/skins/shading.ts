// Translucent, so that they suit any palette.
export const SHADOW = 'rgb(20 20 40 / 0.25)'
export const SHADE = 'rgb(20 20 40 / 0.13)'
export const SHEEN = 'rgb(255 255 255 / 0.2)'
export const GLINT = 'rgb(255 255 255 / 0.6)'
/** For `castWallShadows`. */
export const WALL_SHADOW = '30 30 60'
