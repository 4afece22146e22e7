/** Choosing and importing Sokoban's skins. */
export const SOKOBAN_SKINS = {
  'skins.title': 'Skins',
  'skins.matchPack': 'Match the pack',
  'skins.remove': 'Remove this skin',
  'skins.adjust': 'Adjust…',
  'skins.import': 'Import a skin…',

  // Adjusting how a sprite sheet is cut up.
  'skins.preview.cutX': 'Wall join, across',
  'skins.preview.cutY': 'Wall join, down',
  'skins.preview.defaultName': 'Imported skin',
  'skins.preview.title': 'Adjust the skin',
  'skins.preview.picture': 'Preview of the skin',
  'skins.preview.name': 'Name',
  'skins.preview.columns': 'Tiles across',
  'skins.preview.facing': 'The player turns',
  'skins.preview.facingHelp': 'Rows five and six show each direction.',
  'skins.preview.described': 'Follow its .ini file',
  'skins.preview.describedHelp': 'It says where each tile is, how walls are cut, and how a picked piece moves.',
  'skins.preview.use': 'Use this skin',

  // Reading the file.
  'skins.fileType': 'Skins',
  'skins.unusable': '{name} cannot be used as a skin. {reason}',
  'skins.tooManyBytes': 'The image is larger than the limit of {megabytes} MB.',
  'skins.notAnImage': 'The file is not a PNG, BMP or JPEG image.',
  'skins.tooLarge': 'The image is {width}x{height} pixels, over the limit of {limit}x{limit}.',
  'skins.tooSmall': "The image is {width}x{height} pixels, too small to hold a skin's four rows of four tiles.",
  'skins.damaged': 'The image is damaged.',
  'skins.noGrid': 'At {width}x{height} pixels, it does not divide into at least four rows of four tiles.',

  // The .ini file in which JSoko describes a skin. Its keys are never translated.
  'skins.ini.missing': 'It has no value for {key}.',
  'skins.ini.unfit': 'Its {key} is {value}, which does not fit an image of {width}x{height} pixels.',
  'skins.ini.noImage': 'Its image, {name}, is not beside it.',
  'skins.ini.tooLarge': 'It is larger than the limit of {kilobytes} KB.',
  'skins.ini.tooManyFrames': 'An animation has more than the limit of {limit} frames.',
  'skins.ini.passedOver': '{name} was not used. {reason}',
} as const
