# It's big.
MAP = [
  'WWWWWWW',
  'W     W',
  'WWWWW W',
  'W     W',
  'W WWW W',
  'W   W W',
  'WWWWWWW',
]
